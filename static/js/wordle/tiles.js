// A row of small tiles, for repairs and reviews.
import { COLOURS } from "../constants.js";
import { el, fill } from "../ui/dom.js";

const HOLD = 600; // ms

/** Tiles that differ from the marks that it `had` are picked out. */
export function smallRow({ word, marks, had = marks }) {
  const label = `${word.toUpperCase()}: ${[...marks].map((mark) => COLOURS[mark]).join(", ")}`;
  const tile = (letter, i) =>
    el(marks[i] === had[i] ? "span.tile" : "span.tile.changed", { "data-mark": marks[i] }, letter);
  return el("span.small-row", { role: "img", "aria-label": label }, [...word].map(tile));
}

/**
 * New repairs wait a moment: a tile on its way to green passes through yellow, which is no slip.
 * @param {HTMLElement} box
 * @param {...unknown} children
 */
export function fillTrouble(box, ...children) {
  const hadRepairs = box.querySelector(".repair");
  fill(box, ...children);
  if (hadRepairs || !box.querySelector(".repair")) return;
  box.classList.add("held");
  clearTimeout(Number(box.dataset.timer));
  box.dataset.timer = String(setTimeout(() => box.classList.remove("held"), HOLD));
}
