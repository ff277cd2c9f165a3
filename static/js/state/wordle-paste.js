// What pasted rows do to the games. Python has read the text into { rows, hard, date, shared }.
import { ROWS } from "../constants.js";
import { beginGame, deleteGame, lengthOf, openGame, openId } from "./games.js";
import { isPracticeId, parseId, STANDARD } from "./ids.js";
import { get, put } from "./records.js";
import { isColoured, isFull, isWon, openRow, uncolouredRow, withRow } from "./wordle.js";

const GAME = "wordle";

const laidOver = (rows, pasted) =>
  pasted.map(({ word, marks }, i) => ({ word: word || (rows[i]?.word ?? ""), marks }));

const sameWords = (rows, pasted) =>
  rows.length <= pasted.length &&
  rows.every((row, i) => !pasted[i].word || pasted[i].word.startsWith(row.word));

const sameColours = (rows, pasted, length) =>
  rows.every((row, i) => !isColoured(row, length) || row.marks === pasted[i].marks);

/** A result mends the colours of a game under way, but is someone else's beside a finished one. */
function isResultOf(rows, pasted, length) {
  const isOver = rows.some((row) => isWon(row, length)) || (rows[ROWS - 1]?.marks ?? "") !== "";
  return sameWords(rows, pasted) && (!isOver || sameColours(rows, pasted, length));
}

/** Words that were typed to meet this result, though it is another day's. */
function waitsFor(rows, pasted, length) {
  const isWhole = rows.length === pasted.length || uncolouredRow(rows, length) >= 0;
  return isWhole && sameWords(rows, pasted) && sameColours(rows, pasted, length);
}

function addResult(state, paste, length) {
  const id = openId(state, GAME);
  const [open, { words }] = [get(state, GAME, id), parseId(id)];
  const day = isPracticeId(id) ? get(state, "view", "wordleDay") : parseId(id).date;
  const date = (words === STANDARD && paste.date) || day;
  const target = isPracticeId(id) || date !== parseId(id).date ? date : id;
  const filled = (game) => ({
    ...game,
    rows: laidOver(game.rows, paste.rows),
    hard: paste.hard ?? game.hard,
  });

  if (target !== id && !isPracticeId(id) && waitsFor(open.rows, paste.rows, length)) {
    const left = deleteGame(state, { game: GAME, id });
    const moved = beginGame(left, { game: GAME, date, record: filled(open) });
    return { state: moved, say: "Your words took the colours, and moved to that result's day." };
  }
  const there = get(state, GAME, target);
  if (parseId(target).words === words && isResultOf(there.rows, paste.rows, length)) {
    const opened = openGame(put(state, GAME, target, filled(there)), { game: GAME, id: target });
    const say = sameColours(there.rows, paste.rows, length)
      ? "Your words took the colours."
      : "That result replaced your colours.";
    return { state: opened, say: there.rows.length > 0 ? say : "" };
  }
  const record = { rows: paste.rows, hard: Boolean(paste.hard) };
  const say = "That is another game, so it opened beside yours.";
  return { state: beginGame(state, { game: GAME, date, words, record }), say };
}

/** Marks alone colour the words that wait, or else the last. Anything else goes in the next row. */
function continued(rows, pasted, length) {
  const [open, waiting] = [openRow(rows, length), uncolouredRow(rows, length)];
  const [{ word }] = pasted;
  let first = open < 0 ? rows.length : open;
  if (waiting >= 0 && (!word || word === rows[waiting].word)) first = waiting;
  else if (!word && rows.length > 0 && isFull(rows.at(-1), length)) first = rows.length - 1;
  return pasted.reduce((changed, row, offset) => {
    const old = changed[first + offset];
    const fields = { word: row.word || (old?.word ?? ""), marks: row.marks || (old?.marks ?? "") };
    return withRow(changed, first + offset, fields);
  }, rows);
}

/** The state after a paste, and what to `say` of it. With no room for it, there is no state. */
export function planPaste(state, paste) {
  const id = openId(state, GAME);
  const [game, length] = [get(state, GAME, id), lengthOf(state, parseId(id).words)];
  if (paste.shared) return addResult(state, paste, length);
  const isGame = paste.rows.length > 1 && paste.rows.every((row) => row.word && row.marks);
  const rows = isGame ? paste.rows : continued(game.rows, paste.rows, length);
  if (rows.length > ROWS) return { state: null, say: "The board has no room for that." };
  const kept = ({ word, marks }, i) =>
    rows[i]?.word.startsWith(word) && (!marks || marks === rows[i].marks);
  const say = game.rows.every(kept) ? "" : "The paste replaced what was on the board.";
  return { state: put(state, GAME, id, { ...game, rows }), say };
}

export const applyPaste = (state, { paste }) => planPaste(state, paste).state ?? state;
