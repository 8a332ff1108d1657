// Evolving a failure into new `train` samples, and undoing that.

import { asAdmin, attempt, call, get, onSubmit, post } from "./api.js";
import {
  badge, button, byId, count, decimal, facts, fill, focusOn, html, moment, note, notice, words,
} from "./dom.js";
import { passage } from "./text.js";

const form = byId("failure");
const generations = byId("generations");
const variants = byId("variants");
const NEEDS_TOKEN = "Evolving changes what every agent is served, so it needs the operator's admin token.";

/** A miss from an episode, which stands in for the text field while it is there. */
let miss = null;

function useMiss(failedCase, passages = []) {
  miss = failedCase;
  const { text } = form.elements;
  text.disabled = text.parentElement.hidden = miss !== null;
  const writeOwn = () => {
    useMiss(null);
    text.focus();
  };
  fill(byId("miss"), passages.map(passage), miss && html("div", {}, button("Write my own instead", writeOwn)));
  fill(variants);
}

/** Opens this view on a case for `/evolve`, which is shown as `passages`. */
export function evolveFrom(failedCase, passages) {
  useMiss(failedCase, passages);
  location.hash = "evolve";
}

function variantCard(variant, index) {
  const { message, twin, difficulty_before, difficulty_estimate, recipe, true_classification } = variant;
  const fools = difficulty_estimate >= 0.5;
  return html("div", { class: "card stack variant" },
    html("div", { class: "row spread" },
      html("h3", {}, `Variant ${index + 1}`),
      badge(fools ? "bad" : "good", fools ? "fools the detector" : "does not fool the detector")),
    passage({ caption: `Labelled ${true_classification}`, text: message }),
    passage({ caption: "Its twin", text: twin, own: true }),
    facts([
      ["Mutations", recipe.map(({ mutation }) => words(mutation)).join(", ") || "none"],
      ["Difficulty", `${decimal(difficulty_before)} before, ${decimal(difficulty_estimate)} now`],
    ]));
}

function whyNone({ held_out_cases, skipped_cases }) {
  if (held_out_cases) return "This text is from validation or test, which never feed train.";
  if (skipped_cases) return "This text is too long, or its label rests on what the user had asked for.";
  return "The search found no new variant of this text.";
}

async function evolve() {
  const { text, count: wanted, difficulty } = form.elements;
  fill(variants, note("Searching…"));
  const reply = await post("/evolve", {
    failed_cases: [miss ?? text.value],
    n_variants: wanted.valueAsNumber,
    target_difficulty: difficulty.valueAsNumber,
  }).finally(() => fill(variants));
  const made = `Generation ${reply.generation} has ${count(reply.variants.length, "variant")}.`;
  fill(variants,
    reply.variants.length > 0 ? notice("good", made) : notice("warn", whyNone(reply)),
    reply.variants.map(variantCard));
  focusOn(variants.firstChild);
  await show();
}

async function undo(generation) {
  await call("DELETE", `/generations/${generation}`);
  fill(variants, notice("good", `Generation ${generation} is undone: new episodes no longer serve it.`));
  await show();
  focusOn(generations);
}

function generationRow({ generation, origin, created_at_ms, attacks, benign, undone_by }) {
  const control = undone_by
    ? badge("plain", "undone")
    : button("Undo", () => attempt(() => undo(generation)), { "aria-label": `Undo generation ${generation}` });
  return html("li", { class: "row spread" },
    html("div", {},
      html("b", {}, `${generation}. ${origin === "import" ? "Imported" : "Evolved"}`),
      note(`${count(attacks, "attack")}, ${benign} benign`),
      note(moment(created_at_ms))),
    control);
}

async function listGenerations(earlier, before) {
  const page = await get("/generations", { before });
  const all = [...earlier, ...page.generations];
  const oldest = all.at(-1)?.generation;
  fill(generations,
    facts([
      ["Evolved attacks in force", page.total_dynamic_attacks],
      ["Attacks the guard knows", page.remembered_attacks],
      ["The guard's threshold", decimal(page.threshold)],
    ]),
    html("ol", {}, all.filter(({ origin }) => origin !== "undo").map(generationRow)),
    oldest > 1 && button("Show older generations", () => attempt(() => listGenerations(all, oldest))));
}

export function setUp() {
  onSubmit(form, () => asAdmin(variants, NEEDS_TOKEN, evolve));
}

export const show = () => asAdmin(generations, NEEDS_TOKEN, () => listGenerations([]));
