// The on-screen keyboard, with the letters of whichever word list is in use.
import { COLOURS } from "../constants.js";
import { byId, el, fill } from "../ui/dom.js";
import * as game from "./game.js";
import { press } from "./typing.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_IN_A_ROW = 10;
let layout = "";

function rowsFor(alphabet) {
  const others = [...alphabet].filter((letter) => !/[a-z]/.test(letter));
  const lines = Math.ceil(others.length / KEYS_IN_A_ROW);
  const size = Math.ceil(others.length / lines);
  const extra = Array.from({ length: lines }, (_, i) => others.slice(i * size, (i + 1) * size));
  return [...extra, ...(/[a-z]/.test(alphabet) ? QWERTY.map((row) => [...row]) : [])];
}

function tap(name) {
  press(name);
  // A key that kept the focus would be pressed again by Enter.
  byId("board").focus({ preventScroll: true });
}

function build(alphabet) {
  const key = (name, label, selector = "button.key") =>
    el(selector, { "data-key": name, tabindex: -1, onclick: () => tap(name) }, label);
  const rows = rowsFor(alphabet).map((row) => row.map((letter) => key(letter, letter)));
  const erase = key("Backspace", "⌫", "button.key.wide");
  erase.setAttribute("aria-label", "Backspace");
  rows.at(-1).push(erase);
  fill(
    byId("keyboard"),
    rows.map((keys) => el("div", keys)),
  );
}

export function draw(alphabet = layout || "a") {
  if (alphabet !== layout) build(alphabet);
  layout = alphabet;
  const best = {};
  for (const { word, marks } of game.asked().rows) {
    [...word].forEach((letter, place) => {
      if ("byg".indexOf(marks[place]) >= "byg".indexOf(best[letter])) best[letter] = marks[place];
    });
  }
  for (const key of byId("keyboard").querySelectorAll(".key:not(.wide)")) {
    const mark = best[key.dataset.key];
    key.dataset.mark = mark ?? "";
    key.setAttribute("aria-label", [key.dataset.key.toUpperCase(), COLOURS[mark]].join(" ").trim());
  }
}
