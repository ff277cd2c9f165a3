// One guess for all the boards, with one reason; and the words of one board.
import { cancel, follow } from "../solver/client.js";
import { setting } from "../state/live.js";
import { byId, count, el, fill, say } from "../ui/dom.js";
import { chip } from "../wordle/words.js";
import { play } from "./entry.js";
import * as game from "./game.js";
import { openedBoard } from "./grid.js";

/** @import { BoardsAdvice, BoardsSuggestion, WordListing } from "../types.js" */

const WORDS_LISTED = 24;
const [isNew, isNewList] = [game.watcher(), game.watcher()];

/** @param {BoardsSuggestion} suggestion */
function item({ word, labels, reason, figures }) {
  const badges = labels.filter((l) => l !== "Best guess").map((label) => el("span.badge", label));
  const button = el(
    "button.suggestion",
    { onclick: () => play(word), "data-key": word },
    el("span.head", el("span.word", word), badges, el("span.play-it", "Play")),
    el("span.reason", reason),
    el("span.figures", figures.join(" · ")),
  );
  return el("li", button);
}

/** @param {BoardsAdvice} advice @param {boolean} isFinal */
function show({ suggestions, warning }, isFinal) {
  const best = isFinal && suggestions[0];
  fill(byId("boards-suggestions"), suggestions.map(item));
  byId("boards-advice").setAttribute("aria-busy", String(!isFinal));
  byId("boards-advice").classList.remove("stale");
  say(byId("boards-warning"), warning ?? "");
  const spoken = best ? `Suggested guess: ${best.word}. ${best.reason} ${warning ?? ""}` : "";
  say(byId("boards-advice-spoken"), spoken.trim());
}

export function refresh() {
  const args = { game: game.asked() };
  if (!isNew([args, setting("anyWord")])) return;
  byId("boards-advice").setAttribute("aria-busy", "true");
  byId("boards-advice").classList.add("stale");
  follow("boards.game.advice", args, {
    remember: true,
    onResult: (advice) => show(advice, true),
    onRefusal: () => show({ suggestions: [], warning: null }, true),
    onProgress: (_, soFar) => soFar && show(soFar, false),
  });
}

export function clear() {
  isNew();
  cancel("boards.game.advice");
  show({ suggestions: [], warning: null }, true);
}

/** The opened board, or else the one with the fewest likely words. -1 if none has words to list. */
export function listedBoard() {
  const boards = game.overview()?.game.boards ?? [];
  const open = [...boards.keys()].filter(
    (board) => ["playing", "lost"].includes(boards[board].status) && boards[board].rows.length > 0,
  );
  if (open.includes(openedBoard())) return openedBoard();
  return open.sort((one, other) => boards[one].likely - boards[other].likely)[0] ?? -1;
}

export function refreshWords() {
  const args = { game: game.asked(), board: listedBoard() + 1, limit: WORDS_LISTED };
  if (!isNewList(args)) return;
  byId("boards-words").classList.add("stale");
  /** @param {WordListing} listing */
  const onResult = ({ words, total }) => {
    const onPick = game.nextRow() < 0 ? undefined : play;
    const more = total > words.length ? `And ${count(total - words.length)} more. ` : "";
    say(byId("boards-words-title"), `Words for board ${args.board}`);
    fill(
      byId("boards-word-list"),
      words.map((word) => chip(word, onPick)),
    );
    say(byId("boards-words-note"), `${more}Tap another board's heading for its words.`);
    byId("boards-words").classList.remove("stale");
  };
  follow("boards.game.words", args, { onResult });
}

export function clearWords() {
  isNewList();
  cancel("boards.game.words");
  fill(byId("boards-word-list"));
}

/** @param {boolean} isOpen */
export function showOthers(isOpen) {
  byId("boards-others").setAttribute("aria-expanded", String(isOpen));
  byId("boards-advice").classList.toggle("expanded", isOpen);
}

export function start() {
  byId("boards-others").onclick = () =>
    showOthers(!byId("boards-advice").classList.contains("expanded"));
}
