// Calls to the server, and what the page does while one runs or when it fails.

import { button, byId, fill, notice } from "./dom.js";
import { token } from "./kept.js";

class Refusal extends Error {
  constructor(status, detail) {
    super(Array.isArray(detail) ? detail.map((error) => error.msg).join("; ") : detail);
    this.needsToken = status === 401;
  }
}

// A seed has 64 bits, and a number here only 53.
const keepSeed = (key, value, context) =>
  key === "seed" && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;

export async function call(method, path, body) {
  const headers = token.get() ? { authorization: `Bearer ${token.get()}` } : {};
  const reply = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("the server cannot be reached");
  });
  const text = await reply.text();
  if (!reply.headers.get("content-type")?.startsWith("application/json")) {
    throw new Error(`the server answered with status ${reply.status}`);
  }
  const json = JSON.parse(text, keepSeed);
  if (!reply.ok) throw new Refusal(reply.status, json.detail);
  return json;
}

export const get = (path, query = {}) => {
  const given = Object.entries(query).filter(([, value]) => value);
  return call("GET", given.length ? `${path}?${new URLSearchParams(given)}` : path);
};

export const post = (path, body) => call("POST", path, body);

let queue = Promise.resolve();

/** Runs work after all earlier work, so that replies are shown in order, and shows its failure. */
export function attempt(work) {
  queue = queue.then(work).then(
    () => fill(byId("problem")),
    (error) => fill(byId("problem"), notice("bad", `That did not work: ${error.message}.`)),
  );
  return queue;
}

/** Handles a form's submission, once at a time. */
export function onSubmit(form, work) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    // Work that was ahead in the queue may have taken the form away.
    await attempt(() => form.isConnected && work(event.submitter));
    form.ariaBusy = "false";
  });
  return form;
}

/** Runs work that needs the admin token. Without the right one, `area` says so, and why. */
export async function asAdmin(area, why, work) {
  try {
    await work();
  } catch (error) {
    if (!error.needsToken) throw error;
    const text = token.get() ? "The server refused your admin token." : why;
    const enter = button("Enter the token", () => byId("token-dialog").showModal());
    fill(area, notice("warn", text, enter));
  }
}
