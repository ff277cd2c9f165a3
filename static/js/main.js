// Starts everything, and runs the controls that both games share.
import * as bee from "./bee/panel.js";
import { shareGame, startLinks } from "./links.js";
import { startOffline } from "./offline.js";
import { startSettings } from "./settings.js";
import * as solver from "./solver/client.js";
import { openStorage } from "./storage/safety.js";
import * as store from "./storage/store.js";
import * as undo from "./storage/undo.js";
import { today } from "./today.js";
import { byId } from "./ui/dom.js";
import { startDialogs } from "./ui/forms.js";
import { clearToast, toast } from "./ui/notices.js";
import * as wordle from "./wordle/panel.js";

const PANELS = { wordle, bee };
let current; // each tab has its own; the stored one is only where the next visit starts

function drawControls() {
  byId(`tab-${current}`).checked = true;
  byId(store.get("settings").hintsOnly ? "hints-only" : "show-answers").checked = true;
  byId("undo").setAttribute("aria-disabled", !undo.canUndo(current));
  const date = byId("date");
  if (document.activeElement !== date) date.value = store.get(current).date || today();
}

function draw() {
  for (const [game, panel] of Object.entries(PANELS)) {
    byId(game).hidden = game !== current;
    if (game !== current) panel.hide();
  }
  drawControls();
  PANELS[current].draw();
}

function showGame(game) {
  current = game;
  store.set("settings", { game });
}

function onKey(event) {
  const typing = event.target.closest?.(
    "input:not([type=radio], [type=checkbox]), textarea, select",
  );
  if (typing || document.querySelector("dialog[open]")) return;
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z") {
    event.preventDefault();
    undo.undo(current);
  } else if (event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey)) {
    PANELS[current].onKey(event);
  }
}

function onPaste(event) {
  if (event.target.closest?.("input:not([type=radio], [type=checkbox]), textarea, dialog")) return;
  event.preventDefault();
  PANELS[current].onPaste(event.clipboardData.getData("text"));
}

function startControls() {
  for (const game of Object.keys(PANELS)) byId(`tab-${game}`).onchange = () => showGame(game);
  byId("show-answers").onchange = () => store.set("settings", { hintsOnly: false });
  byId("hints-only").onchange = () => {
    clearToast(); // it may name a word
    store.set("settings", { hintsOnly: true });
  };
  byId("undo").onclick = () => undo.undo(current);
  byId("new-game").onclick = () => {
    const game = current;
    PANELS[game].newGame();
    toast("New game.", { Undo: () => undo.undo(game) });
  };
  byId("share-game").onclick = () => shareGame(current);
  byId("date").onchange = ({ target }) => {
    if (target.validity.valid) PANELS[current].setDate(target.value);
  };
  document.addEventListener("keydown", onKey);
  document.addEventListener("paste", onPaste);
}

const solverSettled = solver.start();
openStorage();
current = store.get("settings").game;
startDialogs();
startSettings();
startControls();
for (const panel of Object.values(PANELS)) panel.start();
undo.watch(() => {
  clearToast(); // its Undo would now take back something else
  drawControls();
});

// One action can change several sections; they are drawn once, and only when all are in.
let drawing = false;
store.subscribe(["settings", "wordle", "bee", "memory", "history", "lists"], () => {
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    draw();
  });
});
draw();
startLinks(showGame);
startOffline(solverSettled);
document.documentElement.dataset.started = "true";
