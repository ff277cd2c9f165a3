// The Wordle panel: asks Python about the board, and decides which parts show.
import { RANDOM_COMMAND } from "../constants.js";
import { ask, cancel, follow } from "../solver/client.js";
import * as store from "../storage/store.js";
import { today } from "../today.js";
import { byId, el, fill, say } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import * as advice from "./advice.js";
import * as board from "./board.js";
import * as game from "./game.js";
import * as keyboard from "./keyboard.js";
import * as nudges from "./nudges.js";
import * as review from "./review.js";
import { smallRow } from "./tiles.js";
import { press } from "./typing.js";
import * as words from "./words.js";

const EXAMPLE = [
  { word: "frost", marks: "bbbbb" },
  { word: "cumin", marks: "ybbbb" },
];
let question = []; // all that the results depend on
let described = null;

const hintsOnly = () => store.get("settings").hintsOnly;

function stillTrue(rows = []) {
  const same = (row, i) => row.word === game.rows()[i]?.word && row.marks === game.rows()[i].marks;
  const changed = rows.findIndex((row, i) => !same(row, i));
  return changed < 0 ? rows : rows.slice(0, changed);
}

function repairButton(repair) {
  const edits = [repair, ...repair.also];
  const onclick = () => {
    const marks = (row, i) => edits.find((edit) => edit.row === i + 1)?.marks ?? row.marks;
    game.edit({ rows: game.rows().map((row, i) => ({ ...row, marks: marks(row, i) })) });
  };
  return el(
    "li",
    el("button.repair", { onclick }, edits.map(smallRow), el("span", repair.message)),
  );
}

function drawTrouble({ rows, problem, repairs }) {
  const lines = [...rows.flatMap((row) => row.warnings), problem].filter(Boolean);
  fill(
    byId("trouble"),
    lines.map((line) => el("p", line)),
    repairs.length > 0 && el("ul", { "aria-label": "Repairs" }, repairs.map(repairButton)),
  );
}

function drawStatus() {
  const empty = game.rows().length === 0;
  const waiting = game.rows().some((row) => !row.word);
  const counts = hintsOnly() && described?.playable ? described.hintSummary : described?.summary;
  let text = counts ?? "Starting the solver…";
  if (empty) text = "Type a guess, then tap its tiles to colour them.";
  else if (waiting) text = "The colours are in. Now type your words.";
  say(byId("wordle-status"), text);
  byId("wordle-example").hidden = !empty || game.length() !== 5;
  byId("quick-play").hidden = empty || waiting;
}

function show(result) {
  described = result;
  const { playable, status } = result;
  board.draw(stillTrue(result.rows));
  keyboard.draw(result.alphabet);
  drawStatus();
  drawTrouble(result);
  say(byId("source"), result.source);
  say(
    byId("words-count"),
    result.withheld && result.rows.length ? "Slurs are counted, not shown." : "",
  );
  say(byId("likely-count"), result.hintSummary);
  byId("advice").hidden = hintsOnly() || !playable;
  byId("words").hidden = hintsOnly() || status === "solved" || status === "stuck";
  byId("nudges").hidden = !hintsOnly() || !playable;
  byId("own-word").hidden = !playable;
  byId("finished").hidden = status !== "solved" && status !== "lost";
  byId("review-any").hidden = result.rows.length === 0 || !byId("finished").hidden;
  say(byId("finished-title"), status === "solved" ? "Well played" : "Out of rows");
  nudges.draw(hintsOnly() && playable ? result.nudges : {});
}

function clearSpoilers() {
  advice.clear();
  words.clear();
  nudges.draw({});
}

function refresh() {
  const { history, lists, memory } = store.own();
  const inputs = JSON.stringify([game.asked(), hintsOnly(), store.get("settings").opener]);
  const next = [inputs, history, lists, store.get("lists"), memory];
  if (next.every((part, i) => part === question[i])) return;
  question = next;
  cancel("wordle.compare", "wordle.check", "wordle.nudge");
  fill(byId("own-result"));
  const onRefusal = (problem) => drawTrouble({ rows: [], problem, repairs: [] });
  follow("wordle.board", { game: game.asked() }, { remember: true, onResult: show, onRefusal });
  if (hintsOnly()) return clearSpoilers();
  advice.refresh();
  words.refresh();
}

export function draw() {
  byId("hard").checked = store.get("wordle").hard;
  byId("own-submit").textContent = hintsOnly() ? "Check" : "Compare";
  board.draw(stillTrue(described?.rows));
  keyboard.draw();
  drawStatus();
  refresh();
}

export function hide() {
  question = [];
  cancel("wordle.board", "wordle.compare");
  fill(byId("own-result"));
  byId("review-any").hidden = true;
  clearSpoilers();
}

async function enter(text) {
  const paste = await ask("wordle.read", { text });
  if (!paste.query) return game.applyPaste(paste);
  if (hintsOnly()) return "Switch to Show answers to see words at random.";
  words.search(paste.query);
  byId("words").scrollIntoView({ block: "nearest" });
}

function tryOwnWord(event) {
  event.preventDefault();
  const [output, args] = [byId("own-result"), { game: game.asked(), text: byId("own").value }];
  const write = (message) => fill(output, el("p", message));
  if (hintsOnly()) return follow("wordle.check", args, { onResult: write, onRefusal: write });
  fill(output, el("progress", { "aria-label": "Comparing" }));
  const onResult = (result) =>
    fill(output, el("p", result.message), advice.suggestionButton(result));
  follow("wordle.compare", args, { onResult, onRefusal: write });
}

export function onKey(event) {
  const onControl = event.target.closest?.("button, a, summary, input");
  if (event.key === "Enter" && onControl) return;
  if (event.key === RANDOM_COMMAND[0]) return byId("entry").focus();
  if (!press(event.key) && (event.key !== " " || event.target !== byId("board"))) return;
  event.preventDefault();
  // Otherwise the Enter after a word would press whichever button was last used.
  byId("board").focus({ preventScroll: true });
}

export function onPaste(text) {
  byId("entry").value = text;
  byId("entry-form").requestSubmit();
}

export const newGame = () => game.start();
export const setDate = game.chooseDate;

export function start() {
  board.start();
  words.start();
  review.start();
  onSubmit("entry-form", enter, { clears: true });
  byId("entry").addEventListener("input", ({ inputType, target }) => {
    if (inputType === "insertFromPaste" && target.value.includes("\n")) onPaste(target.value);
  });
  byId("own-form").onsubmit = tryOwnWord;
  byId("hard").onchange = ({ target }) => game.edit({ hard: target.checked });
  byId("wordle-example").onclick = () => {
    game.start({ rows: EXAMPLE, date: today(), example: true });
    byId("board").focus({ preventScroll: true });
  };
  for (const id of ["open-review", "review-any"]) {
    byId(id).onclick = () => review.open(described.status === "solved");
  }
}
