// What keys do to the board. It needs no Python, so typing works while that loads.
//
// After a word, mark keys colour its tiles from the left. B, G, X and Y are letters as well, so
// what they meant shows only later. The keys are therefore kept, and read afresh at each new one.
// An upper-case letter is one from the on-screen keyboard, and is never a mark.
import { MARK_KEYS } from "../constants.js";
import { equal } from "./records.js";
import { completeMarks, isColoured, isFull, letters, openRow, withRow } from "./wordle.js";

/** @import { Known, Row } from "./wordle.js" */
/** @typedef {Known & { isWord?: (word: string) => boolean }} TypingRules */
/** @typedef {{ base: Row[], keys: string[], rows: Row[], marked: number }} Typing */

// How English words begin, among those that begin with a mark key.
const WORD_START = /^(b[aehiloru]|g[aehilnoru]|y[aeiou]|xe|by[lprtw]|gy[bmpr]|xyl)/;

export const isLetter = (key) => /^\p{L}$/u.test(key);
export const isMark = (key) => Object.hasOwn(MARK_KEYS, key);

/**
 * As `fold` in Python: a letter is the same in either case and in any place.
 * @param {string} key @param {boolean} dotless
 */
export const fold = (key, dotless) =>
  (dotless && key === "I" ? "ı" : key.toLowerCase())
    .replace("ς", "σ")
    .replace("i\u0307", "i")
    .normalize("NFC");

/** The row that `key` could colour: the last, if its word is whole. A letter never recolours. */
function rowToColour(rows, key, length) {
  const index = rows.length - 1;
  if (index < 0 || !isMark(key) || !rows.every((row) => isFull(row, length))) return -1;
  return isLetter(key) && isColoured(rows[index], length) ? -1 : index;
}

/** How many of the first keys are marks, and not the start of the next word.
 * @param {string[]} keys @param {boolean} hasRoom @param {TypingRules} rules */
function countMarks(keys, hasRoom, { length, isWord = () => false }) {
  const other = keys.findIndex((key) => !isMark(key));
  const run = Math.min(length, other < 0 ? keys.length : other);
  if (run === length || !hasRoom || !isLetter(keys[run] ?? "")) return run;
  const earliest = keys.slice(0, run).findLastIndex((key) => !isLetter(key)) + 1;
  const starts = Array.from({ length: run - earliest + 1 }, (_, i) => earliest + i);
  const wordAt = (start) =>
    keys
      .slice(start, start + length)
      .join("")
      .toLowerCase();
  return (
    starts.find((start) => isWord(wordAt(start))) ??
    starts.find((start) => WORD_START.test(wordAt(start))) ??
    run
  );
}

function addLetter(rows, letter, rules) {
  const index = openRow(rows, rules);
  return index < 0 ? rows : withRow(rows, index, { word: (rows[index]?.word ?? "") + letter });
}

/** `marked` is how many marks of the last row the keys end with, if they end with marks. */
function read(base, keys, rules) {
  let [rows, marked] = [base, 0];
  for (let at = 0; at < keys.length; at += marked || 1) {
    const index = rowToColour(rows, keys[at], rules.length);
    marked = index < 0 ? 0 : countMarks(keys.slice(at), rows.length < rules.rows, rules);
    if (marked) {
      const given = keys.slice(at, at + marked).map((key) => MARK_KEYS[key]);
      rows = withRow(rows, index, { marks: completeMarks(rows, index, rules, given) });
    } else if (isLetter(keys[at])) {
      rows = addLetter(rows, keys[at].toLowerCase(), rules);
    }
  }
  return { base, keys, rows, marked };
}

/** It stops at a row that has its word and colors, so that one press too many costs nothing. */
function eraseLetter(rows, { length }) {
  const index = rows.findLastIndex((row) => row.word);
  if (index < 0 || (isFull(rows[index], length) && rows[index].marks)) return rows;
  const word = letters(rows[index]).slice(0, -1).join("");
  return word || index < rows.length - 1 ? withRow(rows, index, { word }) : rows.slice(0, -1);
}

/** Typing as it stands on these rows: `typing` itself, unless something else has changed them. */
export function resumed(typing, rows) {
  return typing && equal(typing.rows, rows) ? typing : { base: rows, keys: [], rows, marked: 0 };
}

/** The typing after one more key, with its `rows`. */
export function press(typing, key, rules) {
  const { base, keys, rows } = typing;
  if (key === "Backspace") {
    const last = keys.findLastIndex((typed) => typed !== "Enter");
    return last < 0
      ? resumed(null, eraseLetter(rows, rules))
      : read(base, keys.slice(0, last), rules);
  }
  const next = read(base, [...keys, key], rules);
  // A key that did nothing is not kept, or Backspace would seem to do nothing either.
  const counts = key === "Enter" ? typing.marked : next.marked || !equal(next.rows, rows);
  return counts ? next : typing;
}
