// Every change to a Spelling Bee. Only what was entered is kept: Python works out what it comes to.
import { beginGame, editGame, openGame, openId } from "./games.js";
import { get, put } from "./records.js";

const game = "bee";
const union = (items, more) => [...new Set([...items, ...more])];
const without = (items, gone) => items.filter((item) => !gone.includes(item));

// (record, args) => record

/** The chosen centre stays even while it is not among the letters, as it may be again. */
export function setLetters(record, { letters, centre = record.centre }) {
  return { ...record, letters, centre };
}

export const setCentre = (record, { centre }) => ({ ...record, centre });

export const addFound = (record, { words }) => ({ ...record, found: union(record.found, words) });

export function removeFound(record, { words }) {
  return { ...record, found: without(record.found, words) };
}

/** `letters` are those that the Hints give, if any: they know which is the centre. */
export function setHints(record, { text, letters }) {
  return { ...record, hints: text, ...(letters && { letters, centre: letters[0] }) };
}

export function changeOpened(record, { add = [], remove = [] }) {
  return { ...record, opened: union(without(record.opened, remove), add) };
}

// (state, args) => state

/** `accepted` is true, false, or null to forget. A verdict bears the date of its puzzle. */
export function mark(state, { words, accepted, date }) {
  const verdict = (word) => (accepted === null ? null : { word, accepted, date });
  return words.reduce((next, word) => put(next, "verdicts", word, verdict(word)), state);
}

/** For a word that would not score on its own, or that was taken for rejected. */
export function vouchFor(state, { word, date }) {
  const found = editGame(state, { game, change: addFound, args: { words: [word] } });
  return mark(found, { words: [word], accepted: true, date });
}

/** For a word that the ladder added, and that the game then turned down. */
export function takeBack(state, { word, date }) {
  const removed = editGame(state, { game, change: removeFound, args: { words: [word] } });
  return mark(removed, { words: [word], accepted: false, date });
}

/** A word may be ruled out by a verdict, or by this game's `tokens`. */
export function reinstate(state, { word, tokens }) {
  const restored = editGame(state, { game, change: changeOpened, args: tokens });
  return mark(restored, { words: [word], accepted: null });
}

/** Into the game of `id`, or else into a new one of `date`; either is opened. */
export function placeHints(state, { id, date, ...args }) {
  if (!id) return beginGame(state, { game, date, record: setHints({}, args) });
  return openGame(editGame(state, { game, id, change: setHints, args }), { game, id });
}

export const keepAnswers = (state, { id, puzzle }) => put(state, "taught", id, puzzle);

export const forget = (state, { collection, id }) => put(state, collection, id, null);

/** Letters typed over another puzzle's begin a game of their own, and that one gets its own back. */
export function splitOff(state, { before, date }) {
  const id = openId(state, game);
  const record = get(state, game, id);
  const restored = put(state, game, id, setLetters(record, before));
  return beginGame(restored, { game, date, record: { letters: record.letters } });
}
