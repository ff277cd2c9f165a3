// What is wrong with a board, and the repairs that would mend it.
import { applyRepair } from "../state/wordle.js";
import { byId, counted, el } from "../ui/dom.js";
import { fillTrouble, smallRow } from "../wordle/tiles.js";
import * as game from "./game.js";
import { rowsOf } from "./rows.js";

/** @import { BoardState, Repair } from "../types.js" */

const FIRST_REPAIRS = 3;

/** @param {Repair} repair @param {number} board */
function repairItem(repair, board) {
  const [edits, own] = [[repair, ...repair.also], rowsOf(game.rows(), board)];
  const options = { say: `Changed the colours of board ${board + 1}.` };
  const onclick = () =>
    game.changeBoards([board], (rows) => applyRepair({ rows }, { edits }).rows, options);
  const rows = edits.map((edit) => smallRow({ ...edit, had: own[edit.row - 1]?.marks }));
  return el("li", el("button.repair", { onclick }, el("span", rows), el("span", repair.message)));
}

/** @param {BoardState} state @param {number} board */
function troubleOf({ problem, repairs, status }, board) {
  if (!problem) return [];
  const [text, items] = [
    `Board ${board + 1}: ${problem}`,
    repairs.map((r) => repairItem(r, board)),
  ];
  const fold = (/** @type {string} */ label, /** @type {Element[]} */ folded) =>
    folded.length > 0 && el("details", el("summary", label), el("ul", folded));
  // While some word fits, the advice needs the room.
  if (status !== "stuck") return fold(text, items);
  const more = items.slice(FIRST_REPAIRS);
  return [
    el("p", text),
    items.length > 0 && el("ul", { "aria-label": "Repairs" }, items.slice(0, FIRST_REPAIRS)),
    fold(counted(more.length, "other repair"), more),
  ];
}

/** @param {{ warnings?: string[], boards?: BoardState[] }} [state] */
export function draw({ warnings = [], boards = [] } = {}) {
  fillTrouble(
    byId("boards-trouble"),
    warnings.map((line) => el("p", line)),
    boards.map(troubleOf),
  );
}
