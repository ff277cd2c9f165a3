// The letters field and the honeycomb. Its cells can be tapped only while the letters are open.
import { LIMITS } from "../constants.js";
import { ask, Refusal } from "../solver/client.js";
import { setCentre, setLetters } from "../state/bee.js";
import { currentId, edit } from "../state/live.js";
import { byId, el, fill, say } from "../ui/dom.js";
import { carryOut } from "../ui/placing.js";
import * as game from "./game.js";

const CELLS = 7;
let run = Symbol(); // all that is done while the letters are open is one step to undo
/** @type {{ id: string, before: { letters: string, centre: string } } | null} */
let editing = null; // while the letters are open, with what they were until then
let problem = "";
let isSubmitted = false; // Enter may come before Python has said what is wrong

/** Only for drawing: Python decides whether the letters make a hive. */
const lettersIn = (text) => [...new Set(text.toLowerCase().match(/\p{L}/gu))].slice(0, CELLS);
const shownText = () => game.current().letters || (editing ? "" : (game.screen()?.letters ?? ""));

export const isWhole = () => !problem && lettersIn(shownText()).length === CELLS;
export const isOpen = () => Boolean(editing) || !isWhole();
export const isEmptied = () => Boolean(editing) && !game.current().letters.trim();

function begin() {
  const { letters, centre } = game.current();
  editing ??= { id: currentId("bee"), before: { letters, centre } };
  return editing;
}

export function open() {
  if (!editing) run = Symbol();
  if (!game.current().letters) game.edit(setCentre, { centre: "" }, { run });
  begin();
  draw();
  byId("hive").querySelector("button")?.focus();
}

export function close() {
  if (!editing || !isWhole()) return;
  editing = null;
  draw();
}

function choose(centre) {
  edit("bee", setCentre, { centre }, { run });
  close();
}

function cell(letter, place, tappable) {
  const selector = `.cell.cell-${place}`;
  if (!tappable || !letter) return el(`span${selector}`, letter);
  const label = `${letter.toUpperCase()}${place === 0 ? ", the centre" : ": make it the centre"}`;
  const attributes = { "data-key": letter, "aria-label": label, onclick: () => choose(letter) };
  return el(`button${selector}`, attributes, el("span", letter));
}

export function draw() {
  const text = shownText();
  const shown = lettersIn(text);
  // The chosen letter swaps with the first, so that the other cells stay where they were.
  const place = Math.max(0, shown.indexOf(game.current().centre));
  [shown[0], shown[place]] = [shown[place], shown[0]];
  const cells = Array.from({ length: CELLS }, (_, index) => cell(shown[index], index, isOpen()));
  const label = `${shown.join(" ").toUpperCase()}, centre first: change the letters`;
  const whole = { onclick: open, "aria-label": label, title: "Change the letters" };
  fill(byId("hive"), isOpen() ? el("div.comb", cells) : el("button.comb", whole, cells));

  if (byId("letters").value !== text) byId("letters").value = text;
  byId("bee-head").classList.toggle("open", isOpen());
  byId("bee-letters-form").hidden = !isOpen();
  byId("bee-standing").hidden = isOpen() || !game.screen();
  byId("letters-done").hidden = !isWhole();
  byId("found-form").hidden = !isWhole();
  say(byId("letters-prompt"), isWhole() ? "Tap the centre letter" : "Type the seven letters");
  const isTyping = document.activeElement === byId("letters") && !isSubmitted;
  const underWay = isTyping && /^[a-z]{1,6}$/i.test(text);
  say(byId("letters-result"), underWay && lettersIn(text).length === text.length ? "" : problem);
}

export function setProblem(message) {
  problem = message;
}

/**
 * Whole letters may be those of another game, or begin one.
 * @param {{ letters: string, centre: string }} before
 */
async function keepApart(before) {
  const { id, letters } = game.asked();
  const placing = await ask("placing.letters", { opened: id, ...before }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const [move] = placing?.moves ?? [];
  if (!move || game.asked().id !== id || game.current().letters !== letters) return;
  carryOut(move, { run });
  editing = null;
  begin();
}

/** A phone's keyboard would cover the words. */
function dropKeyboard() {
  const isDone = lettersIn(byId("letters").value).length === CELLS;
  if (isDone && matchMedia("(pointer: coarse)").matches) byId("letters").blur();
}

/** Text that is still being composed would be typed twice if the field lost the focus. */
export function type(text, isComposing = false) {
  const { before } = begin();
  [problem, isSubmitted] = ["", false];
  const letters = text.slice(0, LIMITS.paste + 1);
  const grew = lettersIn(game.current().letters).length < CELLS;
  edit("bee", setLetters, { letters }, { run });
  if (lettersIn(letters).length < CELLS) return;
  keepApart(before);
  if (grew && !isComposing) dropKeyboard();
}

export function reset() {
  const followed = editing?.id === currentId("bee") && game.current().letters;
  if (!followed) editing = null;
  problem = "";
}

export function start() {
  byId("letters").oninput = (event) => type(byId("letters").value, event.isComposing);
  byId("letters").addEventListener("compositionend", dropKeyboard);
  byId("letters").onblur = () => say(byId("letters-result"), problem);
  byId("bee-letters-form").onsubmit = (event) => {
    event.preventDefault();
    isSubmitted = true;
    close();
    say(byId("letters-result"), problem);
    if (!isOpen() && !matchMedia("(pointer: coarse)").matches) byId("found").focus();
  };
  // On the click, not the press, so that nothing moves under a finger.
  byId("bee").addEventListener("click", (event) => {
    if (!event.composedPath().includes(byId("bee-head"))) close();
  });
  byId("found").addEventListener("input", close);
}
