// Actions on the journal's entries: games, and the wins that format 1 kept without their rows.
import { moveGame, openId } from "./games.js";
import { isSharedId, parseId } from "./ids.js";
import { get, isBlank, put } from "./records.js";

export const gameOf = (collection) => (collection === "wins" ? "wordle" : collection);

export const dropEntry = (state, { collection, id }) => put(state, collection, id, null);

/** A daily game that moves to a day that has one becomes an extra game there. */
export function landsBeside(state, { collection, id, date }) {
  return (
    collection !== "wins" && !parseId(id).copy && id !== date && !isBlank(state, collection, date)
  );
}

/** The page stays on the game that is open, and follows it if that is the one to move. */
export function moveEntry(state, { collection, id, date }) {
  if (collection === "wins") {
    const win = get(state, collection, id);
    if (!win) return state;
    return put(put(state, collection, id, null), collection, `${date}/${win.word}`, {
      ...win,
      date,
    });
  }
  if (isBlank(state, collection, id)) return state;
  const open = openId(state, collection);
  const moved = moveGame(state, { game: collection, id, date });
  return open === id || isSharedId(open) ? moved : { ...moved, view: state.view };
}
