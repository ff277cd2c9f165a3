// Which game is open: going to another, and noticing a new day.

import { daysAfter, today } from "../../state/days.js";
import { openGame, turnDay } from "../../state/games.js";
import { GAMES, isOwnId } from "../../state/ids.js";
import { commit, currentId, shownGame, state } from "../../state/live.js";
import { get, isBlank } from "../../state/records.js";
import { passing } from "./redraw.ts";
import { drafts } from "./reload.ts";

const IDLE = 10 * 60_000; // ms; sooner than this, someone is still playing
const TICK = 20_000;

const openAtMidnight: Record<string, string> = {}; // by kind of game
let lastTouch = 0;

export const dayOf = (kind: string): string => get(state(), "view", `${kind}Day`);

/** The person came in by "Review my game". That lasts until they go to another game. */
export const isReviewing = passing(false);

export const openName = () => `${shownGame()} ${currentId(shownGame())}`;

export function goTo(kind: string, id: string = currentId(kind)) {
  isReviewing.set(false);
  commit(openGame, { game: kind, id }, { undoable: false });
}

export function checkDay() {
  for (const game of GAMES) {
    const [date, id] = [today(game), currentId(game)];
    if (date === dayOf(game)) continue;
    const isOver = game === shownGame() && document.querySelector("[data-finished]");
    const moveOn = isOver || isBlank(state(), game, id) || Date.now() - lastTouch > IDLE;
    openAtMidnight[game] = id;
    commit(turnDay, { game, date, moveOn }, { undoable: false });
  }
}

/** The game to go back to: the one that the new day closed, or else yesterday's. */
export function previousGame(kind: string) {
  const isWorthIt = (id?: string) =>
    id && id !== currentId(kind) && isOwnId(id) && !isBlank(state(), kind, id);
  return [openAtMidnight[kind], daysAfter(dayOf(kind), -1)].find(isWorthIt);
}

export function watchDay() {
  checkDay();
  isReviewing.set(drafts.reviewing === openName()); // as it was before a reload
  setInterval(checkDay, TICK);
  document.addEventListener("visibilitychange", checkDay);
  // Before the input is handled, so that it goes to the right day's game.
  const touch = () => {
    checkDay();
    lastTouch = Date.now();
  };
  for (const type of ["keydown", "pointerdown", "paste"]) addEventListener(type, touch, true);
}
