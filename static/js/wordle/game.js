// The Wordle game as stored, and every way of changing it.
import { DEFAULTS, ROWS } from "../constants.js";
import { Refusal } from "../solver/client.js";
import { hasOwnLists } from "../storage/lists.js";
import * as store from "../storage/store.js";
import * as undo from "../storage/undo.js";
import { today } from "../today.js";

let chosenDate = ""; // set by the person, unlike the date that a new game is stamped with

export const length = () => store.get("lists").length;
export const rows = () => store.get("wordle").rows;
export const allGrey = () => "b".repeat(length());
export const isFull = (row) => [...row.word].length >= length();

/** The row that the next letter goes in; ROWS when the board is full. */
export function openRow() {
  const waiting = rows().findIndex((row) => !isFull(row));
  return waiting < 0 ? rows().length : waiting;
}

/** What Python is asked about: the rows that are complete. */
export function asked() {
  const { hard, date } = store.get("wordle");
  return { rows: rows().slice(0, openRow()), hard, date: date || today() };
}

function winOf(game) {
  if (game.example || store.isGuest("wordle") || hasOwnLists(store.get("lists"))) return null;
  const word = game.rows.find((row) => isFull(row) && /^g+$/.test(row.marks))?.word;
  return word ? { word, date: game.date } : null;
}

const sameWin = (one, other) => one?.word === other?.word && one?.date === other?.date;

function moveWin(before, after) {
  if (sameWin(before, after)) return;
  store.update("memory", ({ solved }) => ({
    solved: [
      ...solved.filter((win) => !sameWin(win, before) && !sameWin(win, after)),
      ...(after ? [after] : []),
    ],
  }));
}

/** A win joins the person's history, and `mistaken` leaves it. Undo takes back both. */
function change(after, mistaken, run) {
  const before = store.get("wordle");
  const known = store.get("memory").solved.find((win) => sameWin(win, winOf(after)));
  const revert = () => {
    const reached = winOf(store.get("wordle"));
    store.set("wordle", before);
    moveWin(sameWin(reached, known) ? null : reached, winOf(before));
  };
  undo.record("wordle", revert, run);
  store.set("wordle", after);
  moveWin(mistaken, winOf(after));
}

export function edit(fields, run) {
  const before = store.get("wordle");
  const after = { ...before, ...fields };
  // A game keeps the day it began, even if it is finished after midnight.
  if (after.rows.length > 0) after.date ||= today();
  else after.example = false;
  if (before.rows.length === 0 && before.date) chosenDate = before.date;
  const cleared = after.rows.length === 0 && before.rows.length > 0;
  if (cleared && after.date !== chosenDate) after.date = "";
  // Erasing a past day's game clears the board. It does not mean that the win was a slip.
  const erasingOld =
    before.date !== today() && (run === "erase" || after.rows.length < before.rows.length);
  change(after, erasingOld ? null : winOf(before), run);
}

export function chooseDate(date) {
  chosenDate = date;
  edit({ date });
}

export function setRow(index, row, run) {
  const changed = [...rows()];
  changed[index] = { word: "", marks: allGrey(), ...changed[index], ...row };
  edit({ rows: changed }, run);
}

export function removeRow(index, run) {
  edit({ rows: rows().filter((_, other) => other !== index) }, run);
}

export function start(fields = {}) {
  change({ ...DEFAULTS.wordle, hard: store.get("wordle").hard, ...fields }, null);
}

/** A shared result or several whole rows are a game. One row, or bare words, continue this one. */
export function applyPaste(paste) {
  const whole = paste.rows.map((row) => ({ word: row.word, marks: row.marks || allGrey() }));
  if (paste.date) return start({ rows: whole, hard: paste.hard, date: paste.date });
  if (whole.length > 1 && paste.rows.every((row) => row.marks)) {
    const { date } = store.get("wordle");
    const keepsDate = rows().length === 0 || date === chosenDate;
    return start({ rows: whole, date: (keepsDate && date) || today() });
  }
  const changed = [...rows()];
  const [{ word, marks }] = paste.rows;
  // Marks alone colour the word before them.
  const first = !word && marks && openRow() > 0 ? openRow() - 1 : openRow();
  paste.rows.forEach((row, offset) => {
    const old = changed[first + offset];
    const marks = row.marks || old?.marks || allGrey();
    changed[first + offset] = { word: row.word || old?.word || "", marks };
  });
  if (changed.length > ROWS) throw new Refusal("The board is full. Remove a row, or start anew.");
  edit({ rows: changed });
}
