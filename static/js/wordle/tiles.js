// A row of small tiles, for repairs and reviews.
import { COLOURS } from "../constants.js";
import { el } from "../ui/dom.js";

/** Tiles that differ from the marks that it `had` are picked out. */
export function smallRow({ word, marks, had = marks }) {
  const label = `${word.toUpperCase()}: ${[...marks].map((mark) => COLOURS[mark]).join(", ")}`;
  const tile = (letter, i) =>
    el(marks[i] === had[i] ? "span.tile" : "span.tile.changed", { "data-mark": marks[i] }, letter);
  return el("span.small-row", { role: "img", "aria-label": label }, [...word].map(tile));
}
