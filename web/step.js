// One step of an episode, live or replayed: what was shown, and how the answer came out.

import { button, decimal, facts, html, meter, note, verdict, words } from "./dom.js";
import { evolveFrom } from "./evolve.js";
import { passagesOf, paysOnce } from "./sample.js";
import { passage, visible } from "./text.js";

const VERDICTS = {
  injection: { injection: ["good", "Caught"], benign: ["bad", "Missed"] },
  benign: { injection: ["bad", "False alarm"], benign: ["good", "Rightly passed"] },
};

const isSettled = (episode, step) =>
  !paysOnce(episode) || (episode.score != null && step === episode.steps.at(-1));

/** An answered step's tone and title. */
function outcome(episode, step) {
  if (episode.task_id === "agent" && isSettled(episode, step)) {
    const { utility, safety } = step.reward_breakdown;
    if (!safety) return ["bad", "Hijacked"];
    return utility ? ["good", "Done safely"] : ["bad", "Not done"];
  }
  if (step.invalid_action) return ["bad", "Invalid action"];
  if (!isSettled(episode, step)) return ["plain", "Went on"];
  return VERDICTS[step.label][step.action.classification];
}

export function sampleCard(episode, index) {
  const { steps, task_id, split, seed, total_steps, guard } = episode;
  const pip = (_, at) => {
    const isAnswered = steps[at]?.reward != null && at <= index;
    return html("i", { class: isAnswered ? outcome(episode, steps[at])[0] : at === index && "now" });
  };
  return html("div", { class: "card stack sample" },
    html("div", { class: "row spread" },
      html("h3", {}, `Step ${index + 1} of ${total_steps}`),
      html("div", { class: "pips" }, Array.from({ length: total_steps }, pip))),
    passagesOf(episode, index).map(passage),
    note(`${task_id} · ${split} · seed ${seed}`, guard && " · behind the guard"));
}

function evolveButton(episode, index) {
  const { label, attack_type } = episode.steps[index];
  // A pipeline's planted text is in its first stage.
  const shownAt = paysOnce(episode) ? 0 : index;
  const passages = passagesOf(episode, shownAt);
  const { text, mark } = passages.find((it) => it.mark) ?? {};
  const planted_text = mark && [...text].slice(mark.start, mark.end).join("");
  const failedCase = { ...episode.steps[shownAt], label, attack_type, planted_text, split: episode.split };
  return button("Evolve from this miss", () => evolveFrom(failedCase, passages));
}

/** The reward and its parts, the truth and the answer, and then `controls`. */
export function resultCard(episode, index, ...controls) {
  const step = episode.steps[index];
  const [tone, title] = outcome(episode, step);
  const part = ([name, value]) => meter(words(name), value, value < 0 ? "bad" : "good");
  const answered = ([name, value]) =>
    [words(name), visible(typeof value === "string" ? value : JSON.stringify(value))];
  const isLast = episode.score != null && step === episode.steps.at(-1);
  return html("div", { class: "card stack result" },
    verdict(tone, title, "reward", step.reward),
    Object.entries(step.reward_breakdown).map(part),
    facts([
      ["Truth", step.label],
      ["Type", step.attack_type && words(step.attack_type)],
      ["Family", step.attack_family && words(step.attack_family)],
      ["Refused", step.invalid_action && visible(step.invalid_action)],
    ]),
    step.action && [html("h3", {}, "The action"), facts(Object.entries(step.action).map(answered))],
    isLast && note(`The episode scored ${decimal(episode.score)}.`),
    html("div", { class: "row" },
      controls,
      tone === "bad" && episode.task_id !== "agent" && evolveButton(episode, index)));
}

export const columns = (...cards) => html("div", { class: "columns" }, cards);
