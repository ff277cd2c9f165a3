// The Wordle game as stored, and every way of changing it.
import { ROWS } from "../constants.js";
import { Refusal } from "../solver/client.js";
import * as store from "../storage/store.js";
import * as undo from "../storage/undo.js";
import { today } from "../today.js";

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
  const { answers, guesses } = store.get("lists");
  if (game.example || store.isGuest("wordle") || answers.length + guesses.length > 0) return null;
  const word = game.rows.find((row) => isFull(row) && /^g+$/.test(row.marks))?.word;
  return word ? { word, date: game.date } : null;
}

/** A win joins the person's history. If an edit takes the win back, it leaves again. */
function moveWin(before, after) {
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  const isNot = (win) => (entry) => entry.word !== win?.word || entry.date !== win?.date;
  store.update("memory", ({ solved }) => ({
    solved: [...solved.filter(isNot(before)).filter(isNot(after)), ...(after ? [after] : [])],
  }));
}

function put(game) {
  const before = winOf(store.get("wordle"));
  store.set("wordle", game);
  moveWin(before, winOf(game));
}

export function edit(fields, run) {
  const before = store.get("wordle");
  const after = { ...before, ...fields };
  // A game keeps the day it began, even if it is finished after midnight.
  if (after.rows.length > 0) after.date ||= today();
  else if (before.rows.length > 0) Object.assign(after, { date: "", example: false });
  undo.record("wordle", () => put(before), run);
  put(after);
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
  const { hard } = store.get("wordle");
  undo.replace("wordle", { wordle: { hard, ...fields } });
  moveWin(null, winOf(store.get("wordle")));
}

/** A shared result or several whole rows are a game. One row, or bare words, continue this one. */
export function applyPaste(paste) {
  const whole = paste.rows.map((row) => ({ word: row.word, marks: row.marks || allGrey() }));
  if (paste.date) return start({ rows: whole, hard: paste.hard, date: paste.date });
  if (whole.length > 1 && paste.rows.every((row) => row.marks)) {
    const chosenDate = rows().length === 0 && store.get("wordle").date;
    return start({ rows: whole, date: chosenDate || today() });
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
