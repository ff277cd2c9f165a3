// Actions for what arrives from files and from format 1. Python has worked out the changes.
import { applyChanges } from "./changes.js";
import { openId, useWords } from "./games.js";
import { GAMES, isSharedId } from "./ids.js";
import { isBlank, put } from "./records.js";

/** `view` is where the other side stood. It is followed unless a game is under way here. */
export function takeIn(state, { changes, view }) {
  const isBusy = (game) => {
    const id = openId(state, game);
    return isSharedId(id) || !isBlank(state, game, id);
  };
  const busy = GAMES.filter(isBusy);
  const isFree = ([name]) => (name === "game" ? busy.length === 0 : !busy.includes(name));
  const follow = (next, [name, value]) => put(next, "view", name, value);
  return Object.entries(view).filter(isFree).reduce(follow, applyChanges(state, changes));
}

export function addLists(state, { change }) {
  return useWords(applyChanges(state, [change]), { words: change.id });
}

export const removeSource = (state, { id }) => put(state, "sources", id, null);
