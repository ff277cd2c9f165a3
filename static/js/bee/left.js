// Hints only: what is left to find, and the ladder that gives one word away by degrees.
import { cancel, follow } from "../solver/client.js";
import { byId, counted, el, fill } from "../ui/dom.js";
import { openDialog } from "../ui/forms.js";
import * as game from "./game.js";

function climb(cell, step, skip) {
  const action = (key, label, onclick) =>
    el(
      key === "next" ? "button.button.primary" : "button.button",
      { onclick, "data-key": key },
      label,
    );
  const onResult = ({ rungs, pattern, word, next, others }) => {
    const found = () => {
      game.addFound([word]);
      byId("ladder").close();
    };
    const spelt = [...(pattern ?? "")].map((letter) => (letter === "_" ? "" : letter));
    const label = `${spelt.join(" ").trim()}, of ${spelt.length} letters`;
    const tiles = spelt.map((letter) => el("span", letter));
    fill(
      byId("ladder-rungs"),
      pattern && el("p.pattern", { role: "img", "aria-label": word ?? label }, tiles),
      rungs.map((rung) => el("p", rung)),
    );
    fill(
      byId("ladder-actions"),
      next && action("next", next, () => climb(cell, step + 1, skip)),
      word && action("found", "The game accepted it", found),
      others > 0 && action("other", "Another word", () => climb(cell, 1, skip + 1)),
    );
  };
  const onRefusal = (message) => fill(byId("ladder-rungs"), el("p.refused", message));
  follow("bee.climb", { game: game.asked(), cell, step, skip }, { onResult, onRefusal });
}

function hintButton(selector, cell, label, ...content) {
  const onclick = () => {
    openDialog("ladder");
    climb(cell, 1, 0);
  };
  return el(selector, { onclick, "aria-label": label, "data-key": cell }, content);
}

function gridCell(letter, length, left) {
  if (left === null) return el("td.muted", "·");
  if (left === 0) return el("td.done", el("span", { role: "img", "aria-label": "All found" }, "✓"));
  const label = `${left} left: ${letter.toUpperCase()}, ${length} letters`;
  return el("td", hintButton("button", letter + length, label, left));
}

function grid({ lengths, rows }) {
  const heading = (scope, text) => el("th", { scope }, text);
  const row = ([letter, cells]) =>
    el(
      "tr",
      heading("row", letter.toUpperCase()),
      cells.map((left, i) => gridCell(letter, lengths[i], left)),
    );
  return el(
    "table.grid",
    { "aria-label": "Words left, by first letter and length" },
    el(
      "thead",
      el(
        "tr",
        el("td"),
        lengths.map((length) => heading("col", length)),
      ),
    ),
    el("tbody", Object.entries(rows).map(row)),
  );
}

function pairButton([pair, left]) {
  const text = [el("span.word", pair), " ", el("small", left)];
  return (
    left > 0 &&
    el("li", hintButton("button.chip", pair, `${pair.toUpperCase()} ${left} left`, text))
  );
}

export function draw(progress) {
  if (!progress) return fill(byId("left-body"));
  const { left, exact, bingo } = progress;
  const pangrams = `${counted(left.pangrams, "pangram")}${left.perfect ? ` (${left.perfect} perfect)` : ""}`;
  fill(
    byId("left-body"),
    el(
      "p",
      `${exact ? "" : "About "}${counted(left.words, "word")} and ${pangrams} left. ${bingo}`,
    ),
    el(
      "p.muted",
      `Tap a number for a hint.${exact ? "" : " The official Hints make these exact."}`,
    ),
    el("div.scrolls", grid(progress.grid)),
    el("h3", "Two-letter list"),
    el("ul.chips", Object.entries(progress.pairs).map(pairButton)),
    left.pangrams > 0 && hintButton("button.button", "pangram", null, "Hint for a pangram"),
  );
}

export function start() {
  byId("ladder").addEventListener("close", () => cancel("bee.climb"));
}
