// A game's rows as each of its boards has them. Commas join the boards' marks in a row.
//
// A board's marks are dashes while they are awaited, and empty where that board was not seen.
// A row with no marks at all is awaited on every board that has been followed so far.
import { colourRow, isColoured, isFull, isWon, openRow } from "./wordle.js";

/** @import { Known, Row } from "./wordle.js" */
/** @typedef {{ length: number, rows: number, boards: number }} Rules */

/** @param {string} marks */
export const hasColors = (marks) => /[byg]/.test(marks);

/** @param {Rules} rules */
export const everyBoard = ({ boards }) => Array.from({ length: boards }, (_, board) => board);

/** Every row, with the marks of one board. @param {Row[]} rows @param {number} board */
export const rowsOf = (rows, board) =>
  rows.map(({ word, marks }) => ({ word, marks: marks.split(",")[board] ?? "" }));

/** The row that won it, or -1. @param {Row[]} rows @param {number} board @param {Rules} rules */
export const wonAt = (rows, board, { length }) =>
  rowsOf(rows, board).findIndex((row) => isWon(row, length));

/** @param {Row[]} rows @param {Rules} rules */
export const unsolved = (rows, rules) =>
  everyBoard(rules).filter((board) => wonAt(rows, board, rules) < 0);

/** The row that the next letter goes in, or -1. @param {Row[]} rows @param {Rules} rules */
export function nextRow(rows, rules) {
  const open = openRow(rows, rules);
  return open < rows.length || unsolved(rows, rules).length > 0 ? open : -1;
}

/** The unsolved boards that have had colors or wait for them, or all of those if none has.
 * @param {Row[]} rows @param {Rules} rules */
export function followed(rows, rules) {
  const open = unsolved(rows, rules);
  const seen = open.filter((board) => rowsOf(rows, board).some((row) => row.marks));
  return seen.length > 0 ? seen : open;
}

/** Each board's marks in one row. @param {Row[]} rows @param {number} index @param {Rules} rules */
function marksIn(rows, index, rules) {
  const marks = rows[index]?.marks;
  if (marks) return everyBoard(rules).map((board) => marks.split(",")[board] ?? "");
  const awaited = followed(rows.slice(0, index), rules);
  return everyBoard(rules).map((board) => (awaited.includes(board) ? "-" : ""));
}

/** The boards that wait for a row's colors. @param {Row[]} rows @param {number} index @param {Rules} rules */
export function waitingAt(rows, index, rules) {
  if (!isFull(rows[index], rules.length)) return [];
  const marks = marksIn(rows, index, rules);
  const waits = (board) => marks[board] && !isColoured({ marks: marks[board] }, rules.length);
  return unsolved(rows.slice(0, index), rules).filter(waits);
}

/**
 * The game's rows, with their words and one board's marks as `change` leaves them.
 * @param {Row[]} rows @param {number} board @param {(own: Row[]) => Row[]} change @param {Rules} rules
 * @returns {Row[]}
 */
export function changeBoard(rows, board, change, rules) {
  const before = rowsOf(rows, board);
  return change(before).map(({ word, marks }, index) => {
    if (marks === before[index]?.marks) return { word, marks: rows[index].marks };
    const all = marksIn(rows, index, rules).with(board, marks);
    return { word, marks: all.some(hasColors) ? all.join(",") : "" };
  });
}

/**
 * The boards that wait take the row as it is shown: gray, but for what is `known`.
 * @param {Row[]} rows @param {number} index @param {(board: number) => Known} known @param {Rules} rules
 */
export function finishRow(rows, index, known, rules) {
  const asShown = (board) => (own) => colourRow({ rows: own }, { index, ...known(board) }).rows;
  const finish = (now, board) => changeBoard(now, board, asShown(board), rules);
  return /** @type {Row[]} */ (waitingAt(rows, index, rules).reduce(finish, rows));
}

/** The boards that wait go without this row. @param {Row[]} rows @param {number} index @param {Rules} rules */
export function leaveUnseen(rows, index, rules) {
  const marks = marksIn(rows, index, rules).map((own) => (own.includes("-") ? "" : own));
  return rows.with(index, { ...rows[index], marks: marks.join(",") });
}
