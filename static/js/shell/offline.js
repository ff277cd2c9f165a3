// Registers the service worker, says when the site is ready offline, and offers updates.

import { byId, el, fill } from "../ui/dom.js";
import { dismiss, notice } from "../ui/notices.js";
import { reloadKeepingInput } from "../ui/reload.js";

function show(state, ...content) {
  document.documentElement.dataset.offline = state;
  fill(byId("offline-status"), content);
}

function showIncomplete() {
  const retry = el("button.link", { onclick: register }, "Try again");
  show("incomplete", "Not saved for offline use yet. ", retry);
}

function check(worker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => (data ? show("ready", "Ready offline.") : showIncomplete());
  worker.postMessage("check", [port2]);
}

/** After a hard reload no worker controls the page, so no change of controller reloads it. */
function update(waiting) {
  if (!waiting) return reloadKeepingInput();
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated") reloadKeepingInput();
  });
  waiting.postMessage("update");
}

/** The address without its last slash is outside a worker's scope, unless the host allows more. */
async function coverBareAddress() {
  const scope = new URL(".", location.href).pathname.slice(0, -1);
  if (!scope) return;
  const { headers } = await fetch("redirect.js", { method: "HEAD" });
  if (headers.has("service-worker-allowed"))
    await navigator.serviceWorker.register("redirect.js", { scope });
}

function offerUpdate(registration) {
  notice("update", "A new version is ready. Your game is kept.", {
    Update: () => update(registration.waiting),
    Later: () => dismiss("update"),
  });
}

function watchInstall(registration) {
  const worker = registration.installing;
  const isUpdate = Boolean(registration.active);
  worker?.addEventListener("statechange", () => {
    if (isUpdate) {
      if (worker.state === "installed") offerUpdate(registration);
    } else if (worker.state === "activated") {
      check(worker);
    } else if (worker.state === "redundant" && !registration.active) {
      showIncomplete();
    }
  });
}

async function register() {
  show("saving", "Saving for offline use…");
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    registration.onupdatefound = () => watchInstall(registration);
    watchInstall(registration);
    if (registration.active) check(registration.active);
    if (registration.active && registration.waiting) offerUpdate(registration);
    // An installed app can stay open for weeks without a reload.
    const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
    document.onvisibilitychange = lookForUpdate;
    if (registration.active) lookForUpdate();
    coverBareAddress().catch(() => {});
  } catch {
    showIncomplete();
  }
}

/** A first install waits for `solverSettled`, so as not to compete with it for the network. */
export async function startOffline(solverSettled) {
  try {
    const container = navigator.serviceWorker;
    let controlled = Boolean(container.controller);
    container.addEventListener("controllerchange", () => {
      // The new version has taken over and the old files are gone, in every tab.
      if (controlled) reloadKeepingInput();
      controlled = true;
    });
  } catch {
    show("unavailable", "This browser can't keep the site for offline use.");
    return;
  }
  await solverSettled;
  register();
}
