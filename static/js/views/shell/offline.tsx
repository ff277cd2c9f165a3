// Registers the service worker, says when the site is ready offline, and offers updates.
import { Button } from "../ui/controls.tsx";
import { dismiss, notice } from "../ui/notices.tsx";
import { passing } from "../ui/redraw.ts";
import { reloadKeepingInput } from "../ui/reload.ts";

const STATES = {
  unknown: "",
  saving: "Saving for offline use…",
  ready: "Ready offline.",
  incomplete: "Not saved for offline use yet.",
  unavailable: "This browser can't save the site for offline use.",
};
const offline = passing<keyof typeof STATES>("unknown");

export const OfflineStatus = () => (
  <span id="offline-status" data-offline={offline.get()}>
    {STATES[offline.get()]}{" "}
    {offline.get() === "incomplete" && <Button onClick={register}>Try again</Button>}
  </span>
);

function check(worker: ServiceWorker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => offline.set(data ? "ready" : "incomplete");
  worker.postMessage("check", [port2]);
}

/** After a hard reload no worker controls the page, so no change of controller reloads it. */
function update({ waiting }: ServiceWorkerRegistration) {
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

function offerUpdate(registration: ServiceWorkerRegistration) {
  notice("update", "A new version is ready. You won't lose your game.", {
    Update: () => update(registration),
    Later: () => dismiss("update"),
  });
}

function watchInstall(registration: ServiceWorkerRegistration) {
  const worker = registration.installing;
  const isUpdate = Boolean(registration.active);
  worker?.addEventListener("statechange", () => {
    if (isUpdate) {
      if (worker.state === "installed") offerUpdate(registration);
    } else if (worker.state === "activated") {
      check(worker);
    } else if (worker.state === "redundant" && !registration.active) {
      offline.set("incomplete");
    }
  });
}

async function register() {
  offline.set("saving");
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
    offline.set("incomplete");
  }
}

/** A first install waits for the solver, so as not to compete with it for the network. */
export async function startOffline(solverSettled: Promise<unknown>) {
  try {
    let isControlled = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      // The new version has taken over and the old files are gone, in every tab.
      if (isControlled) reloadKeepingInput();
      isControlled = true;
    });
  } catch {
    return offline.set("unavailable");
  }
  await solverSettled;
  register();
}
