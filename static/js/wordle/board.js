// Draws the board. It is one tab stop, with arrow keys inside.
import { COLOURS, ROWS } from "../constants.js";
import { ask, Refusal } from "../solver/client.js";
import { byId, count, counted, el, fill } from "../ui/dom.js";
import { onSubmit, openDialog } from "../ui/forms.js";
import * as game from "./game.js";

const NEXT_MARK = { b: "y", y: "g", g: "b" };
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
let cells = []; // by row: the tiles, then the row's own button
let stop = [0, 0];
let editing = 0;

function cycle(index, place) {
  const marks = [...game.rows()[index].marks];
  marks[place] = NEXT_MARK[marks[place]];
  game.setRow(index, { marks: marks.join("") });
}

function openEditor(index) {
  editing = index;
  byId("row-title").textContent = `Row ${index + 1}`;
  byId("row-word").value = game.rows()[index].word;
  openDialog("row-editor");
  byId("row-word").select();
}

async function saveEdit(text) {
  const { rows } = await ask("wordle.read", { text });
  if (rows?.length !== 1) throw new Refusal("Give one word, with or without its marks.");
  const old = game.rows()[editing];
  game.setRow(editing, { word: rows[0].word || old.word, marks: rows[0].marks || old.marks });
  byId("row-editor").close();
}

function build() {
  const cell = (selector, index, place, onclick) => {
    const onfocus = () => {
      stop = [index, place];
      placeTabStop();
    };
    return el(selector, { onclick, onfocus });
  };
  cells = Array.from({ length: ROWS }, (_, index) => [
    ...Array.from({ length: game.length() }, (_, place) =>
      cell("button.tile", index, place, () => cycle(index, place)),
    ),
    cell("button.row-count", index, game.length(), () => openEditor(index)),
  ]);
  byId("board").style.setProperty("--length", game.length());
  fill(
    byId("board"),
    cells.map((row, i) => el("div.row", { role: "group", "aria-label": `Row ${i + 1}` }, row)),
  );
}

function placeTabStop() {
  const wanted = cells[stop[0]]?.[stop[1]];
  const chosen = wanted && !wanted.disabled ? wanted : cells[0][0];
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

function drawTile(tile, row, place, isNext) {
  const letter = [...(row?.word ?? "")][place] ?? "";
  const coloured = row && (game.isFull(row) || !row.word || row.marks !== game.allGrey());
  const mark = coloured ? row.marks[place] : "";
  tile.textContent = letter;
  tile.dataset.mark = mark ?? "";
  tile.disabled = !coloured;
  tile.classList.toggle("next", isNext);
  tile.setAttribute(
    "aria-label",
    [letter.toUpperCase() || "Empty", COLOURS[mark]].join(" ").trim(),
  );
}

/** `described` holds Python's account of the rows, as far as it is still true of them. */
export function draw(described) {
  if (cells[0]?.length !== game.length() + 1) build();
  const focused = document.activeElement;
  cells.forEach((tiles, index) => {
    const row = game.rows()[index];
    const next = index === game.openRow() ? [...(row?.word ?? "")].length : -1;
    tiles.slice(0, -1).forEach((tile, place) => {
      drawTile(tile, row, place, place === next);
    });
    const [button, left] = [tiles.at(-1), described[index]?.remaining];
    const known = left !== undefined;
    button.disabled = !row;
    fill(button, row && [el("b", known ? count(left) : "…"), el("small", "edit")]);
    const leaves = known ? `${counted(left, "word")} left. ` : "";
    button.setAttribute("aria-label", `${leaves}Edit or remove row ${index + 1}`);
  });
  placeTabStop();
  if (focused?.disabled) byId("board").focus({ preventScroll: true });
}

export function start() {
  byId("board").addEventListener("keydown", onArrow);
  byId("remove-row").onclick = () => {
    byId("row-editor").close();
    game.removeRow(editing);
  };
  onSubmit("row-form", saveEdit);
}
