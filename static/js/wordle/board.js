// Draws the board. It is one tab stop, with arrow keys inside.
import { COLOURS, ROWS } from "../constants.js";
import { colourRow, isColoured, isFull, letters, openRow, shownMarks } from "../state/wordle.js";
import { byId, count, el, fill, say } from "../ui/dom.js";
import { editRow } from "./entry.js";
import * as game from "./game.js";
import { bringUp } from "./keyboard.js";
import { marksTyped } from "./typing.js";

const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
let cells = []; // by row: the tiles, then the row's own button
let stop = [0, 0];

function buildRow(_, index) {
  const cell = (selector, place, attributes) => {
    const onfocus = () => {
      stop = [index, place];
      placeTabStop();
    };
    return el(selector, { onfocus, ...attributes });
  };
  const tile = (_, place) => {
    const onclick = () => game.change(colourRow, { index, place });
    return cell("button.tile", place, { onclick, "data-repeat": "" });
  };
  const edit = { onclick: () => editRow(index), "aria-label": `Edit or remove row ${index + 1}` };
  return [
    ...Array.from({ length: game.length() }, tile),
    cell("button.row-edit", game.length(), edit),
  ];
}

function build() {
  cells = Array.from({ length: ROWS }, buildRow);
  const row = (own, i) =>
    el("div.row", { role: "group", "aria-label": `Row ${i + 1}` }, el("span.row-count"), own);
  for (const id of ["wordle", "review"]) byId(id).style.setProperty("--length", game.length());
  fill(byId("board"), cells.map(row));
}

function placeTabStop() {
  const wanted = cells[stop[0]]?.[stop[1]];
  const chosen = wanted && !wanted.disabled ? wanted : cells.flat().find((cell) => !cell.disabled);
  for (const cell of cells.flat()) cell.tabIndex = cell === chosen ? 0 : -1;
}

function onArrow(event) {
  const move = MOVES[event.key];
  if (!move) return;
  const inside = event.target !== byId("board");
  const target = inside ? cells[stop[0] + move[0]]?.[stop[1] + move[1]] : null;
  (inside ? target : cells[Math.max(0, game.rows().length - 1)][0])?.focus();
  event.preventDefault();
}

/** The row and the place that the next key goes to. */
function cursor() {
  const [rows, marked] = [game.rows(), marksTyped()];
  if (marked > 0 && marked < game.length()) return [rows.length - 1, marked];
  const open = openRow(rows, game.length());
  return [open, letters(rows[open]).length];
}

function drawRow(index, left, next) {
  const [rows, length] = [game.rows(), game.length()];
  const [row, marks] = [rows[index], shownMarks(rows, index, game.known())];
  const waits = isFull(row, length) && !isColoured(row, length);
  marks.forEach((mark, place) => {
    const [tile, letter = ""] = [cells[index][place], letters(row)[place]];
    say(tile, letter);
    tile.dataset.mark = mark;
    tile.disabled = !(isFull(row, length) || (mark && letter));
    tile.classList.toggle("next", place === next);
    const colour = COLOURS[mark] ?? (waits ? "no colour yet" : "");
    tile.setAttribute("aria-label", `${letter.toUpperCase() || "Empty"} ${colour}`.trim());
  });
  const [edit, line] = [cells[index].at(-1), cells[index][0].parentNode];
  edit.disabled = !row;
  line.classList.toggle("empty", !row);
  line.classList.toggle("open", index === openRow(rows, length));
  line.classList.toggle("waits", waits);
  const isWon = row?.marks === "g".repeat(length);
  fill(line.firstChild, left && !isWon && [el("b", count(left.likely)), " ", el("small", "left")]);
}

/** `described` is Python's latest account of the rows. It shows as far as it is still true. */
export function draw(described = []) {
  if (cells[0]?.length !== game.length() + 1) build();
  const [focused, rows, [open, next]] = [document.activeElement, game.finished(), cursor()];
  const changed = described.findIndex(
    ({ word, marks }, i) => word !== rows[i]?.word || marks !== rows[i].marks,
  );
  const stillTrue = changed < 0 ? described : described.slice(0, changed);
  for (const index of cells.keys()) drawRow(index, stillTrue[index], index === open ? next : -1);
  placeTabStop();
  if (focused?.disabled) byId("board").focus({ preventScroll: true });
}

export function start() {
  byId("board").addEventListener("keydown", onArrow);
  byId("board").addEventListener("click", ({ target }) => {
    if (!target.closest("button")) bringUp();
  });
}
