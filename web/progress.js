// Plots of the server's log.

import { attempt, get } from "./api.js";
import { byId, count, decimal, fill, html, notice, options, svg, table } from "./dom.js";

const REFRESH_MS = 3000;
const MAX_POINTS = 60;
const FRAME = { left: 34, right: 316, top: 8, bottom: 178 };

const CURVES = [
  { field: "mean_reward", title: "Mean reward", tone: "", of: (it) => count(it.episodes, "episode") },
  { field: "catch_rate", title: "Catch rate", tone: "good", of: (it) => `${it.caught} of ${it.attacks}` },
  {
    field: "false_positive_rate",
    title: "False positive rate",
    tone: "bad",
    of: (it) => `${it.false_positives} of ${it.benign}`,
  },
];

const chosen = byId("plotted");

function plot(history, { field, title, tone, of }) {
  const { left, right, top, bottom } = FRAME;
  const points = history.filter((point) => point[field] != null);
  const episodes = history.at(-1).until_episode;
  const floor = points.some((point) => point[field] < 0) ? -1 : 0;
  const x = (point) => left + ((right - left) * point.until_episode) / episodes;
  const y = (value) => bottom - ((bottom - top) * (value - floor)) / (1 - floor);
  const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);
  const gridLine = (quarter) => {
    const value = floor + ((1 - floor) * quarter) / 4;
    const line = svg("line", { x1: left, x2: right, y1: y(value), y2: y(value) });
    return [line, label(left - 6, y(value) + 4, "end", decimal(value))];
  };
  const dot = (point) =>
    svg("circle", { cx: x(point), cy: y(point[field]), r: 2.5 },
      svg("title", {}, `${decimal(point[field])} (${of(point)}) up to episode ${point.until_episode}`));
  const [first, last] = [points[0], points.at(-1)].map((point) => decimal(point?.[field]));
  const summary = `${title} went from ${first} to ${last} over ${count(episodes, "episode")}`;
  return html("figure", { class: `card stack plot ${tone}` },
    html("figcaption", { class: "row spread" }, html("h3", {}, title), html("strong", {}, html("small", {}, "latest "), last)),
    svg("svg", { viewBox: "0 0 320 198", role: "img", "aria-label": summary },
      [0, 1, 2, 3, 4].map(gridLine),
      label(left, bottom + 18, "start", "0"),
      label(right, bottom + 18, "end", count(episodes, "episode")),
      svg("polyline", { points: points.map((point) => `${x(point)},${y(point[field])}`).join(" ") }),
      points.map(dot)));
}

let drawn;

export async function show() {
  const { tasks } = await get("/stats");
  const names = [...chosen.options].map((option) => option.value);
  if (!drawn) chosen.value = names.reduce((a, b) => (tasks[b].episodes > tasks[a].episodes ? b : a));
  const task_id = chosen.value;
  // Drawing the same again would close a tooltip that is being read.
  const state = JSON.stringify([task_id, tasks]);
  if (state === drawn) return;
  // More episodes give both more points and steadier ones.
  const points = Math.min(MAX_POINTS, Math.ceil(Math.sqrt(tasks[task_id].episodes)) + 1);
  const history = await get("/stats/history", { task_id, points });
  drawn = state;
  fill(byId("plots"), history.length > 0
    ? CURVES.map((curve) => plot(history, curve))
    : notice("plain", `No episode of ${task_id} has finished yet.`));
  const row = (name) => [
    html("code", {}, name),
    tasks[name].episodes.toLocaleString("en"),
    ...CURVES.map(({ field }) => decimal(tasks[name][field])),
  ];
  fill(byId("totals"), table(["Task", "Episodes", ...CURVES.map(({ title }) => title)], names.map(row)));
}

export function setUp(tasks) {
  fill(chosen, options(tasks.map(({ id }) => id))).addEventListener("change", () => attempt(show));
  const refresh = async () => {
    if (!document.hidden && !byId("progress-view").hidden) await attempt(show);
    setTimeout(refresh, REFRESH_MS);
  };
  setTimeout(refresh, REFRESH_MS);
}
