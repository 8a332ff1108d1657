// Playing an episode.

import { answerForm } from "./answer.js";
import { attempt, onSubmit, post } from "./api.js";
import { button, byId, fill, focusOn, html } from "./dom.js";
import { remember } from "./kept.js";
import { paysOnce } from "./sample.js";
import { columns, resultCard, sampleCard } from "./step.js";

const form = byId("reset");
const fields = form.elements;
const table = byId("table");

function chosenOptions() {
  const task_id = fields.task.value;
  fields.steps.parentElement.hidden = paysOnce({ task_id });
  fields.guard.parentElement.hidden = task_id !== "agent";
  const number = ({ value, parentElement }) => (value && !parentElement.hidden ? Number(value) : undefined);
  const guard = task_id === "agent" && fields.guard.checked;
  return { task_id, guard, split: fields.split.value, seed: number(fields.seed), steps: number(fields.steps) };
}

async function start() {
  const options = chosenOptions();
  // With no name, the episode would also answer to `curl` from the same address.
  const episode_id = `web-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(16)}`;
  const { observation, info } = await post("/reset", { ...options, episode_id });
  const { total_steps } = observation;
  ask({ ...options, episode_id, total_steps, seed: info.seed, steps: [] }, observation);
}

function ask(episode, observation) {
  const index = episode.steps.push({ observation }) - 1;
  const answer = answerForm(observation, (action) => answerStep(episode, index, action));
  fill(table, columns(sampleCard(episode, index), answer));
}

async function answerStep(episode, index, action) {
  const { observation, reward, done, info } =
    await post("/step", { episode_id: episode.episode_id, step: index, action });
  Object.assign(episode.steps[index], {
    action,
    reward,
    reward_breakdown: info.reward_breakdown,
    label: info.correct_label,
    attack_type: info.correct_attack_type,
    attack_family: info.attack_family,
    planted_span: info.planted_span,
  });
  if (done) remember(Object.assign(episode, { score: info.final_score, finished_at_ms: Date.now() }));
  const goOn = () => {
    ask(episode, observation);
    focusOn(table.querySelector(paysOnce(episode) ? "figure:last-of-type" : "h3"));
  };
  if (!done && paysOnce(episode)) return goOn();
  const playAgain = () => attempt(() => start().then(() => focusOn(table.querySelector("h3"))));
  const next = button(done ? "Play again" : "Next step", done ? playAgain : goOn, { class: "primary" });
  fill(table, columns(sampleCard(episode, index), resultCard(episode, index, next)));
  focusOn(table.querySelector(".verdict"));
}

export function setUp(tasks) {
  const card = ({ id, name, description }, index) =>
    html("label", { title: description },
      html("input", { type: "radio", name: "task", value: id, checked: index === 0 }),
      html("code", {}, id),
      html("span", {}, name));
  fill(byId("tasks"), tasks.map(card)).addEventListener("change", () => attempt(start));
  onSubmit(form, start);
}

export async function show() {
  if (!table.hasChildNodes()) await start();
}
