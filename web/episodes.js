// Browsing finished episodes, and replaying one.

import { asAdmin, attempt, get } from "./api.js";
import { button, byId, decimal, fill, focusOn, html, moment, notice, options, table } from "./dom.js";
import { played } from "./kept.js";
import { columns, resultCard, sampleCard } from "./step.js";

const filter = byId("filter");
const log = byId("log");

function replay(episode, index) {
  const move = (label, to) =>
    to in episode.steps && button(label, () => replay(episode, to), { class: to > index && "primary" });
  const controls = [move("Next step", index + 1), move("Previous step", index - 1)];
  const cards = columns(sampleCard(episode, index), resultCard(episode, index, controls));
  focusOn(fill(byId("replay"), cards).querySelector("h3"));
}

function list(episodes, more) {
  if (episodes.length === 0) {
    return fill(log, notice("plain", "No episode has finished yet.", html("a", { href: "#play" }, "Play one")));
  }
  const row = (episode) => [
    moment(episode.finished_at_ms),
    html("code", {}, episode.task_id),
    episode.split,
    decimal(episode.score),
    button("Replay", () => replay(episode, 0)),
  ];
  const rows = table(["Finished", "Task", "Split", "Score", "Steps"], episodes.map(row));
  fill(log, html("div", { class: "card scrolls" }, rows), more);
}

async function listEveryones(earlier, before) {
  const page = await get("/episodes", { task_id: filter.elements.task.value, before });
  const episodes = [...earlier, ...page.episodes];
  const loadOlder = async () => {
    await listEveryones(episodes, page.next);
    log.querySelectorAll("td button")[episodes.length]?.focus();
  };
  list(episodes, page.next && button("Show older episodes", () => attempt(loadOlder)));
}

export function setUp(tasks) {
  filter.elements.task.append(...options(tasks.map(({ id }) => id)));
  filter.addEventListener("change", () => attempt(show));
}

export async function show() {
  const { whose, task } = filter.elements;
  if (whose.value === "mine") {
    return list(played.get().filter(({ task_id }) => !task.value || task_id === task.value));
  }
  const why = "Only the server's operator may read everyone's episodes. Your own are under “Me, in this browser”.";
  await asAdmin(log, why, () => listEveryones([]));
}
