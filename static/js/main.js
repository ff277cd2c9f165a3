// Starts everything, and runs the controls that both games share.
import * as bee from "./bee/panel.js";
import { startJournal } from "./journal/entry.js";
import { startPictures } from "./pictures/entry.js";
import { drawDay, startDay } from "./shell/day.js";
import { startKeeping } from "./shell/keeping.js";
import { startLinks } from "./shell/links.js";
import { startNewGame } from "./shell/new-game.js";
import { startOffline } from "./shell/offline.js";
import { startSettings } from "./shell/settings.js";
import { openStorage } from "./shell/storage.js";
import { startUpgrade } from "./shell/upgrade.js";
import * as solver from "./solver/client.js";
import { openGame } from "./state/games.js";
import { commit, currentId, help, setSetting, shownGame, store, subscribe } from "./state/live.js";
import { byId, say } from "./ui/dom.js";
import { startDialogs } from "./ui/forms.js";
import { clearToast, toast } from "./ui/notices.js";
import { guardDoubleTaps } from "./ui/taps.js";
import { redo, undo } from "./ui/undo.js";
import * as wordle from "./wordle/panel.js";

const PANELS = { wordle, bee };
const FIELDS = "input:not([type=radio], [type=checkbox]), textarea, select";
const drawnIds = {};
let drawnGame;

function drawControls(game) {
  byId(`tab-${game}`).checked = true;
  byId("show-answers").checked = help(game) === "answers";
  byId("hints-only").checked = help(game) === "hints";
  byId("help-switch").classList.toggle("unasked", !help(game));
  byId("welcome").hidden = Boolean(help(game));
  say(byId("welcome-game"), game === "bee" ? "Spelling Bee" : "Wordle");
  byId("undo").setAttribute("aria-disabled", !store.canUndo());
  drawDay(game, PANELS[game]);
}

function draw() {
  const shown = shownGame();
  if (shown !== drawnGame) say(byId("source"), "");
  for (const [game, panel] of Object.entries(PANELS)) {
    byId(game).hidden = game !== shown;
    if (game !== shown && drawnGame !== shown) panel.hide();
    if (drawnIds[game] && drawnIds[game] !== currentId(game)) panel.reset();
    drawnIds[game] = currentId(game);
  }
  drawnGame = shown;
  drawControls(shown);
  PANELS[shown].draw();
}

function onKey(event) {
  if (event.target.closest?.(FIELDS) || document.querySelector("dialog[open]")) return;
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  } else if (event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey)) {
    PANELS[shownGame()].onKey(event);
  }
}

function onPaste(event) {
  if (event.defaultPrevented || event.target.closest?.(`${FIELDS}, dialog`)) return;
  event.preventDefault();
  PANELS[shownGame()].onPaste(event.clipboardData.getData("text"));
}

function startControls() {
  // Not for Undo, which could then show answers to someone who chose hints.
  const choose = (level) => () => setSetting(`${shownGame()}Help`, level, { undoable: false });
  for (const game of Object.keys(PANELS)) {
    byId(`tab-${game}`).onchange = () => commit(openGame, { game, id: currentId(game) });
  }
  byId("show-answers").onchange = byId("choose-answers").onclick = choose("answers");
  byId("hints-only").onchange = byId("choose-hints").onclick = choose("hints");
  byId("undo").onclick = undo;
  document.addEventListener("keydown", onKey);
  document.addEventListener("paste", onPaste);
}

let drawing = false;
function onChange({ own, say: message }) {
  // An earlier message may name a word, and its Undo would now take back something else.
  if (own) clearToast();
  if (message) toast(typeof message === "function" ? message() : message, { Undo: undo });
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    draw();
  });
}

const solverSettled = solver.start();
openStorage();
startDay();
startUpgrade();
guardDoubleTaps();
startDialogs();
startSettings();
startControls();
startNewGame((game) => PANELS[game].reset());
for (const panel of Object.values(PANELS)) panel.start();
subscribe(onChange);
draw();
startLinks();
startPictures();
startJournal();
startKeeping();
startOffline(solverSettled);
document.documentElement.dataset.started = "true";
