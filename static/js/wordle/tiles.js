// A row of small tiles, for repairs and reviews.
import { COLOURS } from "../constants.js";
import { el } from "../ui/dom.js";

export function smallRow({ word, marks }) {
  const label = `${word.toUpperCase()}: ${[...marks].map((mark) => COLOURS[mark]).join(", ")}`;
  const tiles = [...word].map((letter, i) => el("span.tile", { "data-mark": marks[i] }, letter));
  return el("span.small-row", { role: "img", "aria-label": label }, tiles);
}
