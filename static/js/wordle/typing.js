// One handler for both keyboards. It works before Python is up.
//
// After a word, mark keys colour its tiles from the left. B, X, Y and G are letters as well, so
// if another letter follows them, they turn out to have begun the next word.
import { MARK_KEYS, ROWS } from "../constants.js";
import * as game from "./game.js";

const isLetter = (key) => /^\p{L}$/u.test(key);
let marking = null; // { index, word, before, keys, shown }

/** The row that marks are being typed for, unless something else has changed it since. */
function activeMarking() {
  const row = game.rows()[marking?.index];
  const untouched = row && row.word === marking.word && row.marks === marking.shown;
  return untouched && game.openRow() === marking.index + 1 ? marking : null;
}

function beginMarking(index) {
  const { word, marks } = game.rows()[index];
  marking = { index, word, before: marks, shown: marks, keys: [] };
}

function showMarks(keys) {
  const { index, before } = marking;
  const shown = keys.map((key) => MARK_KEYS[key]).join("") + before.slice(keys.length);
  marking = keys.length < game.length() ? { ...marking, keys, shown } : null;
  game.setRow(index, { marks: shown }, `marks ${index}`);
}

export function playWord(word) {
  const index = game.openRow();
  if (index >= ROWS) return;
  game.setRow(index, { word });
  beginMarking(index);
}

function typeLetter(letter) {
  const index = game.openRow();
  if (index >= ROWS) return;
  const word = (game.rows()[index]?.word ?? "") + letter;
  game.setRow(index, { word }, `word ${index}`);
  // Rows from a shared result have their colours already.
  const coloured = game.rows()[index].marks !== game.allGrey() || index < game.rows().length - 1;
  marking = null;
  if (game.isFull({ word }) && !coloured) beginMarking(index);
}

function erase() {
  if (activeMarking()?.keys.length) return showMarks(marking.keys.slice(0, -1));
  const index = game.rows().findLastIndex((row) => row.word);
  if (index < 0) return;
  const { word, marks } = game.rows()[index];
  const shorter = [...word].slice(0, -1).join("");
  const blank = !shorter && marks === game.allGrey() && index === game.rows().length - 1;
  if (blank) game.removeRow(index, "erase");
  else game.setRow(index, { word: shorter }, "erase");
}

function typeCharacter(key) {
  const isMark = Object.hasOwn(MARK_KEYS, key);
  const midWord = game.rows()[game.openRow()]?.word;
  if (isMark && !isLetter(key) && !activeMarking() && game.openRow() > 0 && !midWord) {
    beginMarking(game.openRow() - 1);
  }
  if (isMark && activeMarking()) return showMarks([...marking.keys, key]);
  if (!isLetter(key)) return;
  const pending = activeMarking()?.keys ?? [];
  const beganWord = pending.length > 0 && pending.every(isLetter) && game.openRow() < ROWS;
  if (beganWord) showMarks([]);
  for (const letter of [...(beganWord ? pending : []), key]) typeLetter(letter);
}

/** Tells whether the key means anything on the board. */
export function press(key) {
  const character = key.toLowerCase().normalize("NFC");
  if (key === "Backspace") erase();
  else if (key === "Enter") marking = null;
  else if (isLetter(character) || Object.hasOwn(MARK_KEYS, character)) typeCharacter(character);
  else return false;
  return true;
}
