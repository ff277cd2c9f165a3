// The review of a game: scores, the engine's own play, and a chart of words left.
import { ROWS } from "../constants.js";
import { copy } from "../links.js";
import { cancel, follow } from "../solver/client.js";
import { byId, count, el, fill, say } from "../ui/dom.js";
import { openDialog } from "../ui/forms.js";
import * as game from "./game.js";
import { smallRow } from "./tiles.js";

const CHART = { width: 320, height: 150, left: 46, right: 12, top: 10, bottom: 22 };

const score = (name, value) => el("span.score", `${name} `, el("b", value));

function rowReport(row) {
  const ignored = row.ignored.length > 0 && `Ignored clues: ${row.ignored.join("; ")}.`;
  return el(
    "li",
    el("div.spread", smallRow(row), el("span", score("Skill", row.skill), score("Luck", row.luck))),
    el("p.muted", `Words left: ${count(row.before)} to ${count(row.after)}`),
    [row.why, ignored, ...row.warnings].map((line) => line && el("p", line)),
  );
}

function chart({ rows, engine }) {
  const start = Math.max(10, rows[0].before);
  const { width, height, left, right, top, bottom } = CHART;
  const x = (turn) => left + (turn * (width - left - right)) / ROWS;
  const y = (words) => top + (height - top - bottom) * (1 - Math.log(words) / Math.log(start));
  const series = (kind, played) => {
    const points = [rows[0].before, ...played.map((row) => row.after)].map((n, i) => [x(i), y(n)]);
    const dots = points.map(([cx, cy]) => el(`circle.${kind}`, { cx, cy, r: 3 }));
    return [el(`polyline.${kind}`, { points: points.join(" ") }), dots];
  };
  const levels = [1, 10, 100, 1000, 10_000].filter((words) => words <= start);
  const told = (played) => played.map((row) => count(row.after)).join(", ");
  const label = `Words left after each row. You: ${told(rows)}. Word Nudge: ${told(engine)}.`;
  return el(
    "svg.chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    levels.map((words) => [
      el("line", { x1: left, x2: width - right, y1: y(words), y2: y(words) }),
      el("text", { x: left - 6, y: y(words) + 4, "text-anchor": "end" }, count(words)),
    ]),
    Array.from({ length: ROWS }, (_, i) =>
      el("text", { x: x(i + 1), y: height - 4, "text-anchor": "middle" }, i + 1),
    ),
    series("engine", engine),
    series("own", rows),
  );
}

function summary(text) {
  const field = el(
    "textarea",
    { readonly: "", rows: text.split("\n").length, "aria-label": "Summary" },
    text,
  );
  const result = el("output");
  const onclick = async () => say(result, await copy(field, text));
  return [field, el("button.button", { onclick }, "Copy spoiler-free summary"), result];
}

function show(review) {
  const column = (kind, title, rows) => el("div", el(`h4.${kind}`, title), rows.map(smallRow));
  fill(
    byId("review-body"),
    el("p.scores", score("Skill", review.skill), score("Luck", review.luck)),
    el("ol.review-rows", review.rows.map(rowReport)),
    el("h3", "Beside our own play"),
    el(
      "div.side-by-side",
      column("own", "You", review.rows),
      column("engine", "Word Nudge", review.engine),
    ),
    el("h3", "Words left after each row"),
    chart(review),
    summary(review.summary),
  );
}

function run(answer) {
  const progress = el("progress", { "aria-label": "Reviewing", value: 0 });
  fill(byId("review-body"), progress);
  follow(
    "wordle.review",
    { game: game.asked(), answer },
    {
      onResult: show,
      onRefusal: (message) =>
        fill(byId("review-body"), el("p.refused", { role: "alert" }, message)),
      onProgress(fraction) {
        progress.value = Math.max(progress.value, fraction);
      },
    },
  );
}

export function open(solved) {
  byId("review-form").hidden = solved;
  byId("review-answer").value = "";
  openDialog("review");
  if (solved) run("");
}

export function start() {
  byId("review-form").onsubmit = (event) => {
    event.preventDefault();
    run(byId("review-answer").value);
  };
  byId("review").addEventListener("close", () => cancel("wordle.review"));
}
