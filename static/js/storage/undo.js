// An undo stack for each game. A step is a function that puts things back.
import { DEFAULTS } from "../constants.js";
import * as store from "./store.js";

const MOST_STEPS = 200;
const stacks = new Map();
let onChange = () => {};

/** A shared game has a stack of its own, so that undo never carries it over the person's. */
function stackOf(game) {
  const key = store.isGuest(game) ? "guest" : game;
  if (!stacks.has(key)) stacks.set(key, []);
  return stacks.get(key);
}

/** Changes in a row with the same `run`, such as the letters of one word, are one step. */
export function record(game, revert, run) {
  const stack = stackOf(game);
  if (!run || stack.at(-1)?.run !== run) stack.push({ revert, run });
  if (stack.length > MOST_STEPS) stack.shift();
  onChange();
}

export function undo(game) {
  stackOf(game).pop()?.revert();
  onChange();
}

export const canUndo = (game) => stackOf(game).length > 0;

export function forgetGuestSteps() {
  stacks.delete("guest");
}

export function watch(callback) {
  onChange = callback;
}

/** Replaces whole sections as one step of `game`; missing fields go back to their defaults. */
export function replace(game, sections) {
  const before = Object.keys(sections).map((name) => [name, store.get(name)]);
  record(game, () => {
    for (const [name, section] of before) store.set(name, section);
  });
  for (const [name, fields] of Object.entries(sections)) {
    store.set(name, { ...DEFAULTS[name], ...fields });
  }
}
