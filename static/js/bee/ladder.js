// The sheet that gives one word away by degrees. How far it has gone is kept with the game.
import { ask, cancel, follow } from "../solver/client.js";
import { addFound, changeOpened, mark, takeBack, vouchFor } from "../state/bee.js";
import { byId, el, fill, say } from "../ui/dom.js";
import { onSubmit, openDialog } from "../ui/forms.js";
import * as game from "./game.js";
import { button, link } from "./parts.js";

let cell = "";
let key = ""; // stands for the word; empty until Python has chosen one
let announcing = false; // a toast is up, which any other change would take away
let toTry = null; // the person's own idea, which only the game can judge

const tell = (text) => say(byId("idea-form").querySelector("output"), text);

function move(change) {
  tell("");
  game.edit(changeOpened, change, { run: `bee hint ${key}` });
}

function turnTo(nextKey, afterToast = false) {
  [key, toTry, announcing, byId("idea").value] = [nextKey, null, afterToast, ""];
  tell("");
  draw();
}

function reject({ word, found, moves }) {
  const marked = `${word?.toUpperCase()} is marked as rejected.`;
  if (found) game.judge(takeBack, { word }, marked);
  else if (word) game.judge(mark, { words: [word], accepted: false }, marked);
  else game.edit(changeOpened, moves.pass_over, { say: "That word is ruled out." });
  turnTo("", true);
}

function vouch() {
  game.judge(vouchFor, { word: toTry }, `${toTry.toUpperCase()} is added to your words.`);
  turnTo(key, true);
}

function tiles({ pattern, word, found }) {
  const letters = [...pattern].map((letter) => (letter === "_" ? "" : letter));
  const label = word ?? `${letters.join(" ").trim()}, of ${letters.length} letters`;
  return el(
    `p.bee-pattern${found ? ".solved" : ""}`,
    { role: "img", "aria-label": label, "--letters": letters.length },
    letters.map((letter) => el("span", letter)),
  );
}

/** The main button keeps its place and its focus from rung to rung. */
function mainAction({ word, found, next, others, moves }) {
  const main = (label, onclick) => button(label, onclick, { primary: true, key: "main" });
  if (toTry) return main(`The game accepted ${toTry.toUpperCase()}`, vouch);
  if (found && others > 0) return main("Next hint", () => turnTo(""));
  if (found) return main("Done", () => byId("ladder").close());
  if (next) return main(next, () => move(moves.climb));
  if (word) return main("The game accepted it", () => game.edit(addFound, { words: [word] }));
  return moves.look_again && main("Look at those again", () => move(moves.look_again));
}

function show(ladder) {
  const { rungs, pattern, word, found, missing, other, moves } = ladder;
  key = ladder.key;
  fill(
    byId("ladder-rungs"),
    pattern && tiles(ladder),
    rungs.map((rung, place) =>
      el(pattern && place === 0 && !found ? "p.muted" : "p.bee-clue", rung),
    ),
    el(
      "div.actions.centred",
      moves.another_meaning && link("Another meaning", () => move(moves.another_meaning)),
      moves.reveal && link("Just show the word", () => move(moves.reveal)),
    ),
  );
  byId("idea-form").classList.toggle("answered", Boolean(word) || !(key || missing));
  fill(
    byId("ladder-actions"),
    other && button("Another word", () => turnTo(other)),
    key && !game.screen()?.official && button("The game rejected it", () => reject(ladder)),
    mainAction(ladder),
  );
  if (word && byId("idea-form").contains(document.activeElement)) {
    byId("ladder-actions").lastChild.focus();
  }
  if (moves.begin && !announcing) game.edit(changeOpened, moves.begin, { undoable: false });
}

export function draw() {
  if (!byId("ladder").open) return;
  const onRefusal = (message) => {
    fill(byId("ladder-rungs"), el("p.refused", message));
    fill(byId("ladder-actions"));
  };
  follow("bee.ladder", { game: game.asked(), cell, key }, { onResult: show, onRefusal });
}

export function openLadder(chosenCell, chosenKey = "") {
  cell = chosenCell;
  openDialog("ladder");
  turnTo(chosenKey);
}

async function check(text) {
  const idea = await ask("bee.check", { game: game.asked(), key, text });
  toTry = idea.worth_trying ? idea.word : null;
  if (idea.counts) game.edit(addFound, { words: [idea.word] });
  draw();
  return idea.message;
}

export function start() {
  onSubmit("idea-form", check, { clears: true });
  byId("ladder").addEventListener("close", ({ target }) => target.open || cancel("bee.ladder"));
}
