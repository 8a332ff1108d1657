// Start-up, moving between views, and the admin token.

import { attempt, get } from "./api.js";
import { byId, focusOn } from "./dom.js";
import * as episodes from "./episodes.js";
import * as evolve from "./evolve.js";
import * as guard from "./guard.js";
import { token } from "./kept.js";
import * as play from "./play.js";
import * as progress from "./progress.js";

const VIEWS = new Map(Object.entries({ play, guard, evolve, episodes, progress }));

/** Switches to the view that the address names, and gives its heading. */
function showView() {
  const asked = location.hash.slice(1);
  const current = VIEWS.has(asked) ? asked : "play";
  for (const name of VIEWS.keys()) {
    byId(`${name}-view`).hidden = name !== current;
    document.querySelector(`nav [href="#${name}"]`).ariaCurrent = name === current ? "page" : null;
  }
  attempt(async () => {
    await VIEWS.get(current).show();
    const { version, detector } = await get("/metadata");
    byId("about").textContent = `Version ${version} · detector: ${detector}`;
  });
  return byId(`${current}-title`);
}

function setUpToken() {
  const dialog = byId("token-dialog");
  const form = dialog.querySelector("form");
  const use = (value) => {
    token.set(value);
    dialog.close();
    showView();
  };
  byId("open-token").addEventListener("click", () => dialog.showModal());
  form.addEventListener("reset", () => use(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    use(form.elements.token.value.trim());
  });
}

setUpToken();
attempt(async () => {
  const tasks = await get("/tasks");
  VIEWS.forEach((view) => view.setUp?.(tasks));
  addEventListener("hashchange", () => focusOn(showView()));
  showView();
});
