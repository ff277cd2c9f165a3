// What the charts of both games are made of.
import { el } from "../ui/dom.js";

export function figureRow(figures) {
  const figure = ({ label, value }) => el("div", el("dt", label), el("dd", value));
  return el("dl.figures-row", figures.map(figure));
}

export function panel(name, title, aside, ...content) {
  const caption = el("div.caption", el("h3", title), aside && el("small", aside));
  return el(`section.panel.${name}`, caption, content);
}

export const meter = (share) => el("span.gauge", { "--share": share, "aria-hidden": "true" });

export const unseen = (text) => el("span.unseen", text);

export const drawn = (selector, ...content) => el(selector, { "aria-hidden": "true" }, content);

export function dateSpan([first, last]) {
  return el("p.span", el("span", first), last !== first && el("span", last));
}

/** A sketch of the chart to come, and what will bring it. */
export function nothingYet(text) {
  const bars = [0.15, 0.4, 0.8, 1, 0.55, 0.25].map((share) => el("i", { "--share": share }));
  return el("div.panel.nothing-yet", drawn("div", bars), el("p", text));
}

/** Centre first. */
export function hiveLetters(letters) {
  const name = `Letters ${[...letters.toUpperCase()].join(" ")}, centre first`;
  const cells = [...letters].map((letter) => el("i", letter));
  return el("span.hive-letters", { role: "img", "aria-label": name }, cells);
}
