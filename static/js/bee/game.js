// The open Bee, as its views reach it.
import { parseId } from "../state/ids.js";
import * as live from "../state/live.js";

let latest = null; // Python's last word on the open game

export const current = () => live.current("bee");
export const asked = () => live.asked("bee");
export const date = () => parseId(live.currentId("bee")).date;
export const screen = () => latest;

export function setScreen(result) {
  latest = result;
}

/** Letters that came from the history are written down with the first thing entered under them. */
export function edit(change, args, options) {
  const lettered = (record) => ({ ...record, letters: record.letters || (latest?.letters ?? "") });
  return live.edit("bee", (record) => change(lettered(record), args), {}, options);
}

/** For the actions that record what the game did with a word. */
export const judge = (action, args, say) => live.commit(action, { ...args, date: date() }, { say });
