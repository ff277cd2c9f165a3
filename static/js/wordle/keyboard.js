// The on-screen keyboard. On a phone it lies over the foot of the screen, and leaves when not needed.
import { COLOURS } from "../constants.js";
import { openRow } from "../state/wordle.js";
import { byId, el, fill } from "../ui/dom.js";
import * as game from "./game.js";
import { alphabet, type } from "./typing.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_IN_A_ROW = 10;
const ROOM = 2; // finished rows beside which a phone holds both the help and the keyboard
let layout = "";
let staysUntil = ROOM; // finished rows; below zero once it has been put away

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

function build() {
  const letterKey = (letter) =>
    key("button.key", letter, letter, () => type(letter.replace(/[a-z]/, (c) => c.toUpperCase())));
  const rows = rowsFor(layout).map((row) => row.map(letterKey));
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

export function draw() {
  if (alphabet() !== layout) {
    layout = alphabet();
    build();
  }
  colourKeys();
  const [rows, finished] = [game.rows(), game.finished().length];
  const open = openRow(rows, game.length());
  const isNeeded =
    open in rows || (finished <= staysUntil && (open >= 0 || finished < rows.length));
  const isUp = staysUntil >= 0 && isNeeded;
  byId("wordle").toggleAttribute("data-keyboard", isUp);
  byId("type-next").hidden = isUp || open < 0;
}

export function bringUp() {
  staysUntil = Math.max(ROOM, game.finished().length);
  draw();
}

export function putAway() {
  staysUntil = -1;
  draw();
}

export function reset() {
  staysUntil = ROOM;
}
