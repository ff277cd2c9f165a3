// The on-screen keyboard. On a phone it lies over the foot of the screen, and leaves when not needed.
import { COLOURS } from "../constants.js";
import { help } from "../state/live.js";
import { openRow } from "../state/wordle.js";
import { byId, el, fill } from "../ui/dom.js";
import * as game from "./game.js";
import { alphabet, type } from "./typing.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_IN_A_ROW = 10;
// In pixels. The help is allowed for, not measured: it arrives late, and the keyboard must not
// leave from under a finger.
const HEIGHTS = { row: 55, keyboard: 165, help: 220, secondLineOfWords: 44 };
let layout = "";
let askedAt = 0; // finished rows when it was last asked for; below zero once it has been put away

function rowsFor(letters) {
  const others = [...letters].filter((letter) => !/[a-z]/.test(letter));
  const lines = Math.ceil(others.length / KEYS_IN_A_ROW);
  const size = Math.ceil(others.length / lines);
  const extra = Array.from({ length: lines }, (_, i) => others.slice(i * size, (i + 1) * size));
  return [...extra, ...(/[a-z]/.test(letters) ? QWERTY.map((row) => [...row]) : [])];
}

function key(selector, name, label, action) {
  const onclick = () => {
    action();
    // A key that kept the focus would be pressed again by Enter.
    byId("board").focus({ preventScroll: true });
  };
  return el(selector, { "data-key": name, "data-repeat": "", tabindex: -1, onclick }, label);
}

function build(letters) {
  layout = letters.join(" ");
  const letterKey = (letter) =>
    key("button.key", letter, letter, () => type(letter.replace(/[a-z]/, (c) => c.toUpperCase())));
  const rows = letters.map((row) => row.map(letterKey));
  const erase = key("button.key.wide", "Backspace", "⌫", () => type("Backspace"));
  const hide = key("button.key.wide.put-away", "Hide", "Hide", putAway);
  erase.setAttribute("aria-label", "Backspace");
  hide.removeAttribute("data-repeat");
  rows.push([hide, ...rows.pop(), erase]);
  fill(
    byId("keyboard"),
    rows.map((keys) => el("div", keys)),
  );
}

function colourKeys() {
  const best = {};
  for (const { word, marks } of game.finished()) {
    [...word].forEach((letter, place) => {
      if ("byg".indexOf(marks[place]) >= "byg".indexOf(best[letter])) best[letter] = marks[place];
    });
  }
  for (const each of byId("keyboard").querySelectorAll(".key:not(.wide)")) {
    const mark = best[each.dataset.key];
    each.dataset.mark = mark ?? "";
    each.setAttribute(
      "aria-label",
      [each.dataset.key.toUpperCase(), COLOURS[mark]].join(" ").trim(),
    );
  }
}

/** Whether the screen holds these rows, the next one, the first help and the keyboard. */
function hasRoom(finished) {
  const top = byId("board").getBoundingClientRect().top + scrollY;
  const forHelp = HEIGHTS.help + (game.length() > 5 ? HEIGHTS.secondLineOfWords : 0);
  const needed = (finished + 1) * HEIGHTS.row + (help("wordle") ? forHelp : 0) + HEIGHTS.keyboard;
  return top + needed <= innerHeight;
}

export function draw() {
  // Python's alphabet arrives while someone types, and a key must not be replaced under a press.
  const keys = rowsFor(alphabet());
  if (keys.join(" ") !== layout) build(keys);
  colourKeys();
  const [rows, finished] = [game.rows(), game.finished().length];
  const open = openRow(rows, game.length());
  const isWelcome = finished <= askedAt || hasRoom(finished);
  const isUp =
    askedAt >= 0 && (open in rows || (isWelcome && (open >= 0 || finished < rows.length)));
  byId("wordle").toggleAttribute("data-keyboard", isUp);
  byId("type-next").hidden = isUp || open < 0 || (finished < rows.length && !(open in rows));
}

export function bringUp() {
  askedAt = game.finished().length;
  draw();
}

export function putAway() {
  askedAt = -1;
  draw();
}

export function reset() {
  askedAt = 0;
}
