// The store of this tab, and short ways for the views to read and change it.
import { createDisk } from "./disk.js";
import { editGame, openId } from "./games.js";
import { isSharedId, kindOf } from "./ids.js";
import { get, put } from "./records.js";
import { createStore } from "./store.js";

/** @import { AskedGame, Settings, Stored } from "../types.js" */

export const disk = createDisk(
  () => localStorage,
  () => dispatchEvent(new Event("kept-aside")),
);
export const store = createStore(disk);
export const { commit, subscribe } = store;
/** @type {() => import("../types.js").State} */
export const state = store.state;

const RECORDS_AT_ONCE = 500;
const pause = () => new Promise((resolve) => setTimeout(resolve));

/** Years of games are read a little at a time, once the page has drawn the open one. */
export const allRead = pause().then(async () => {
  const places = disk.places();
  while (places.length > 0) {
    store.notice(places.splice(0, RECORDS_AT_ONCE));
    if (places.length > 0) await pause();
  }
});

/** @type {<Name extends keyof Settings>(name: Name) => Settings[Name]} */
export const setting = (name) => get(state(), "settings", name);
/** @type {(game: string) => string} */
export const help = (game) => get(state(), "settings", kindOf(game).help);
/** @type {() => string} */
export const shownGame = () => get(state(), "view", "game");
/** @type {(game: string) => string} */
export const currentId = (game) => openId(state(), game);
/** @type {<Game extends string>(game: Game) => Game extends keyof Stored ? Stored[Game] : any} */
export const current = (game) => get(state(), game, currentId(game));
/** The open game, as a verb takes it. @param {string} kind @returns {AskedGame} */
export const asked = (kind) => ({ kind, id: currentId(kind), ...current(kind) });
export const isShared = (game) => isSharedId(currentId(game));

const putSetting = (now, { name, value }) => put(now, "settings", name, value);

export function setSetting(name, value, options) {
  return commit(putSetting, { name, value }, options);
}

/** `change` is a pure (record, args) => record, on the open game. */
export function edit(game, change, args, options) {
  return commit(editGame, { game, change, args }, options);
}
