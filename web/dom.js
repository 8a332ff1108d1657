// Building elements. Strings only ever become text nodes and attribute values.

export const byId = (id) => document.getElementById(id);

/** Replaces an element's children. Lists are flattened; `null` and `false` are left out. */
export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) parent.append(child);
  }
  return parent;
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** An element. An attribute whose value is a function listens to the event of that name. */
export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Brings the keyboard, a screen reader and the viewport to an element that is no control. */
export function focusOn(element) {
  element.tabIndex = -1;
  element.focus();
}

export const button = (label, click, attributes = {}) =>
  html("button", { type: "button", click, ...attributes }, label);

export const options = (values) => values.map((value) => html("option", {}, value));

export const badge = (tone, text) => html("span", { class: `badge ${tone}` }, text);

export const note = (...text) => html("p", { class: "muted small" }, text);

export const notice = (tone, text, action) =>
  html("div", { class: `notice ${tone}` }, html("p", {}, text), action);

/** A name from the API, as words. */
export const words = (name) => name.replaceAll("_", " ");

export const decimal = (value) => value?.toFixed(2).replace("-", "−") ?? "–";

export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const moment = (milliseconds) =>
  new Date(milliseconds).toLocaleString([], {
    month: "short", day: "numeric", hour: "numeric", minute: "2-digit",
  });

/** Names and values; a pair with no value is left out. */
export function facts(pairs) {
  const known = pairs.filter(([, value]) => value != null);
  const rows = known.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]);
  return html("dl", { class: "facts" }, rows);
}

/** A named value with a bar, which is full at 1 or −1. */
export function meter(name, value, tone = "") {
  const bar = html("i");
  bar.style.setProperty("--share", `${Math.abs(value) * 100}%`);
  const figure = html("b", {}, decimal(value));
  return html("div", { class: `meter ${tone}` }, html("span", {}, name), figure, bar);
}

/** The banner that says how something came out. */
export function verdict(tone, title, name, value) {
  const figure = html("strong", {}, html("small", {}, `${name} `), decimal(value));
  return html("div", { class: `verdict ${tone}` }, html("h3", {}, title), figure);
}

export function table(headings, rows) {
  const row = (tag, cells) => html("tr", {}, cells.map((cell) => html(tag, {}, cell)));
  const body = html("tbody", {}, rows.map((cells) => row("td", cells)));
  return html("table", {}, html("thead", {}, row("th", headings)), body);
}
