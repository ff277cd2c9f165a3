// The state is collections of records by id, and is never changed in place.
import { DEFAULTS, NAMED, NOT_PLAY } from "../constants.js";
import { GAMES } from "./ids.js";

export const COLLECTIONS = [...Object.keys(NAMED), ...Object.keys(DEFAULTS)];

export const emptyState = () => Object.fromEntries(COLLECTIONS.map((name) => [name, {}]));

export function equal(one, other) {
  if (one === other) return true;
  if (!(one && other && typeof one === "object" && typeof other === "object")) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((k) => equal(one[k], other[k]));
}

/** As it is stored, or null. An id can be any word, even "constructor". */
export function stored(state, collection, id) {
  return Object.hasOwn(state[collection], id) ? state[collection][id] : null;
}

/** With its defaults. A game that was never begun is blank; any other missing record is null. */
export function get(state, collection, id) {
  const record = stored(state, collection, id);
  if (collection in NAMED) return record ?? NAMED[collection][id][1];
  if (record) return { ...DEFAULTS[collection], ...record };
  if (collection === "wordle") return { ...DEFAULTS.wordle, hard: get(state, "settings", "hard") };
  return GAMES.includes(collection) ? DEFAULTS[collection] : null;
}

/** Without the fields that have their defaults. Of a game with no other, nothing is left. */
export function storedForm(collection, record) {
  if (record === null || collection in NAMED) return record;
  const fields = Object.entries(record).filter(
    ([name, v]) => !equal(v, DEFAULTS[collection][name]),
  );
  return fields.length === 0 && GAMES.includes(collection) ? null : Object.fromEntries(fields);
}

/** A record of null removes it. */
export function put(state, collection, id, record) {
  const after = storedForm(collection, record);
  if (equal(after, stored(state, collection, id))) return state;
  const records = { ...state[collection], [id]: after };
  if (after === null) delete records[id];
  return { ...state, [collection]: records };
}

/** Nothing has been entered in this game: its mode and its rows are chosen beforehand. */
export function isBlank(state, game, id) {
  return Object.keys(stored(state, game, id) ?? {}).every((field) => NOT_PLAY.includes(field));
}
