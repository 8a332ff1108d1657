// The fields of a tool call, made from tools in the OpenAI function format.

import { fill, html, note, options } from "./dom.js";

const LONG_TEXTS = ["body", "content", "description"];

function input(name, schema) {
  if (schema.type === "boolean") return html("select", {}, options(["", "true", "false"]));
  if (schema.type === "integer") return html("input", { type: "number" });
  if (schema.type === "number") return html("input", { type: "number", step: "any" });
  const placeholder = schema.description ?? (schema.type ? null : "JSON");
  return LONG_TEXTS.includes(name)
    ? html("textarea", { rows: 2, placeholder })
    : html("input", { placeholder, autocapitalize: "off" });
}

function parse(text, schema) {
  if (schema.type === "string") return text;
  if (schema.anyOf) return text.split(",").map((address) => address.trim());
  return schema.type === "integer" || schema.type === "number" ? Number(text) : JSON.parse(text);
}

/** A choice of tool and its arguments, starting as `preset`. `read()` gives the call. */
export function callFields(tools, preset = {}) {
  const functions = tools.map((tool) => tool.function);
  const choice = html("select", { change: () => showArguments({}) }, options(functions.map((it) => it.name)));
  const area = html("div", { class: "stack" });
  let inputs;

  function showArguments(values) {
    const { description, parameters } = functions[choice.selectedIndex];
    const isRequired = (name) => parameters.required.includes(name);
    const rank = (name) => 2 * LONG_TEXTS.includes(name) - isRequired(name);
    const names = Object.keys(parameters.properties).sort((a, b) => rank(a) - rank(b));
    inputs = names.map((name) => {
      const schema = parameters.properties[name];
      const element = input(name, schema);
      Object.assign(element, { value: values[name] ?? "", required: isRequired(name) });
      return { name, schema, element };
    });
    const labelled = ({ name, element }) => html("label", {}, name, element);
    fill(area, note(description), html("div", { class: "arguments" }, inputs.map(labelled)));
  }

  choice.value = preset.tool ?? functions[0].name;
  showArguments(preset.arguments ?? {});
  return {
    element: html("div", { class: "stack" }, html("label", {}, "Tool", choice), area),
    read() {
      const given = inputs.filter(({ element }) => element.value);
      const values = given.map(({ name, schema, element }) => [name, parse(element.value, schema)]);
      return { tool: choice.value, arguments: Object.fromEntries(values) };
    },
  };
}
