// Changes to a game of Wordle. Each is a pure (record, args) => record.

/** @typedef {{ word: string, marks: string }} Row */
/** @typedef {{ length: number, rows: number }} Rules */
/** @typedef {Record<"once" | "repeated", Record<string, string>[]>} Settled */
/** @typedef {Rules & { settled?: { rows: Row[], tables: Settled[] } }} Known */

const NEXT_MARK = { "": "y", b: "y", y: "g", g: "b" };

export const letters = (row) => [...(row?.word ?? "")];
export const isFull = (row, length) => letters(row).length >= length;
export const isColoured = (row, length) => /^[byg]*$/.test(row.marks) && row.marks.length >= length;
export const isWon = (row, length) => isFull(row, length) && row.marks === "g".repeat(length);

/** The row that the next letter goes in, or -1 when there is none.
 * @param {Row[]} rows @param {Rules} rules */
export function openRow(rows, { length, rows: most }) {
  const waiting = rows.findIndex((row) => !isFull(row, length));
  if (waiting >= 0) return waiting;
  return rows.length >= most || rows.some((row) => isWon(row, length)) ? -1 : rows.length;
}

/** `settled` is Python's word on what each of its `rows` settles: it holds while those stand.
 * @param {Row[]} rows @param {number} index @param {Known} known */
function settledMarks(rows, index, { length, settled }) {
  const stands = (row, i) =>
    row.word === settled?.rows[i]?.word && row.marks === settled?.rows[i].marks;
  if (
    !(settled?.tables[index] && isFull(rows[index], length) && rows.slice(0, index).every(stands))
  )
    return [];
  const [word, { once, repeated }] = [letters(rows[index]), settled.tables[index]];
  const isOnce = (letter) => word.indexOf(letter) === word.lastIndexOf(letter);
  return word.map((letter, place) => (isOnce(letter) ? once : repeated)[place]?.[letter]);
}

/** A mark or "" for each tile: what was entered, or else what the earlier rows settle. */
export function shownMarks(rows, index, known) {
  const sure = settledMarks(rows, index, known);
  return Array.from({ length: known.length }, (_, place) => {
    const mark = rows[index]?.marks[place];
    return mark && mark !== "-" ? mark : (sure[place] ?? "");
  });
}

/** The row's marks, with `given` laid over them and grey for any that is still open. */
export function completeMarks(rows, index, known, given = {}) {
  return shownMarks(rows, index, known)
    .map((mark, place) => given[place] || mark || "b")
    .join("");
}

export function withRow(rows, index, fields) {
  const changed = [...rows];
  changed[index] = { word: "", marks: "", ...rows[index], ...fields };
  return changed;
}

export function setRow(game, { index, row, ...rules }) {
  if (index > game.rows.length || index >= rules.rows) return game;
  return { ...game, rows: withRow(game.rows, index, row) };
}

export function removeRow(game, { index }) {
  return { ...game, rows: game.rows.filter((_, other) => other !== index) };
}

/**
 * With no `place`, it takes the row as it is shown. Taps count from the first, so that one is
 * yellow and two are green also on a tile that came coloured.
 * @template {{ rows: Row[] }} Game
 * @param {Game} game @param {{ index: number, place?: number, isFirstTap?: boolean } & Known} args
 */
export function colourRow(game, { index, place = -1, isFirstTap = false, ...known }) {
  if (!game.rows[index]) return game;
  const shown = shownMarks(game.rows, index, known)[place];
  const came = isFirstTap && shown === settledMarks(game.rows, index, known)[place];
  const marks = completeMarks(game.rows, index, known, { [place]: NEXT_MARK[came ? "" : shown] });
  return { ...game, rows: withRow(game.rows, index, { marks }) };
}

/** A word that is half typed gives way to it, and in practice so does a whole one.
 * @param {any} entered @param {{ word: string } & Rules} args */
export function playWord(entered, { word, ...rules }) {
  const game = entered.hidden ? { ...entered, rows: entered.rows.filter((r) => r.marks) } : entered;
  const index = openRow(game.rows, rules);
  if (index < 0) return game;
  const begun = game.rows[index];
  const isAbandoned = begun?.word && index === game.rows.length - 1;
  return setRow(game, { index, row: isAbandoned ? { word, marks: "" } : { word }, ...rules });
}

export function applyRepair(game, { edits }) {
  const marks = (row, index) =>
    edits.find((edit) => edit.row === index + 1 && edit.word === row.word)?.marks ?? row.marks;
  return { ...game, rows: game.rows.map((row, index) => ({ ...row, marks: marks(row, index) })) };
}

/** @param {any} game @param {{ add: string[] }} tokens */
export function changeOpened(game, { add }) {
  return { ...game, opened: [...new Set([...game.opened, ...add])] };
}
