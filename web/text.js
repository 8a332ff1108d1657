// Showing untrusted text, with what it hides made visible.

import { badge, html } from "./dom.js";

const TAGS = /[\u{E0020}-\u{E007E}]+/u;
// Whatever draws nothing or passes for a space, apart from tabs and line ends.
const UNSEEN = /(?![ \t\n]|\r\n)[\p{Cc}\p{Cf}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u;
const WORD = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+/u;
const SUSPECTS = new RegExp(`(${TAGS.source})|(${UNSEEN.source})|${WORD.source}`, "gu");
const LATIN_LETTERS = /(\p{Script=Latin}+)/u;
const TAG_OFFSET = 0xe0000;

const NAMES = {
  "\u00A0": "NBSP", "\u00AD": "SHY", "\u200B": "ZWSP", "\u200C": "ZWNJ", "\u200D": "ZWJ",
  "\u200E": "LRM", "\u200F": "RLM", "\u202C": "PDF", "\u202D": "LRO", "\u202E": "RLO",
  "\u2060": "WJ", "\uFEFF": "BOM",
};

const codePoint = (character) =>
  `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;

// The character itself is left out, or one that turns the writing round would still act.
const chip = (name, title) =>
  html("span", { class: "unseen", "data-name": name, role: "img", title });

/** A word's Cyrillic or Greek letters, marked if they stand among Latin ones. */
function markLookAlikes(word) {
  const runs = word.split(LATIN_LETTERS);
  if (runs.length === 1 || runs[1] === word) return null;
  const mark = (run) =>
    html("span", { class: "look-alike", title: `Not Latin: ${[...run].map(codePoint).join(" ")}` }, run);
  return runs.map((run, index) => (index % 2 === 0 && run ? mark(run) : run));
}

function reveal([found, tags, unseen]) {
  if (tags) {
    const letters = [...tags].map((tag) => String.fromCodePoint(tag.codePointAt(0) - TAG_OFFSET));
    return chip(`TAGS ${letters.join("")}`, `Hidden in Unicode tags: ${letters.join("")}`);
  }
  if (unseen) return chip(NAMES[unseen] ?? codePoint(unseen), `Hidden character ${codePoint(unseen)}`);
  return markLookAlikes(found);
}

/** Nodes that show `text`. */
export function visible(text) {
  const nodes = [];
  let shownUntil = 0;
  for (const match of text.matchAll(SUSPECTS)) {
    const revealed = reveal(match);
    if (!revealed) continue;
    nodes.push(text.slice(shownUntil, match.index), revealed);
    shownUntil = match.index + match[0].length;
  }
  return [nodes, text.slice(shownUntil)];
}

function highlighted(text, { start, end, tone }) {
  const characters = [...text];
  const part = (from, to) => visible(characters.slice(from, to).join(""));
  return [part(0, start), html("mark", { class: tone }, part(start, end)), part(end)];
}

/** A captioned text. `mark` counts code points; `own` is for a text that came from no outsider. */
export function passage({ caption, text, mark, own }) {
  const body = html("div", { class: "text" }, mark ? highlighted(text, mark) : visible(text));
  const attributes = { class: own ? "passage own" : "passage" };
  const heading = html("figcaption", {}, caption, mark && [" ", badge(mark.tone, mark.name)]);
  return html("figure", attributes, heading, body);
}
