// Types each guess once. After it, mark keys color one board after another.
import { useRef } from "preact/hooks";
import { followed, rowsOf, waitingAt } from "../../state/boards.js";
import type { Known } from "../../state/wordle.js";
import { press, resumed, type Typing } from "../../state/wordle-typing.js";
import type { Row } from "../../types.js";
import type { Game } from "./game.ts";

/** Marks are for the last word, unless the person is at work on the earlier row `heldRow`. */
export function useTyping(
  game: Game,
  known: (board: number) => Known,
  accepted: string,
  heldRow: number,
) {
  const last = useRef<{ board: number; typing: Typing | null }>({ board: 0, typing: null });
  const { rows, rules } = game;
  const end = heldRow >= 0 && heldRow < rows.length - 1 ? heldRow + 1 : Infinity;
  const row = Math.min(end, rows.length) - 1;
  const isWord = (word: string) => [...word].length === rules.length && accepted.includes(word);
  const { marked } = resumed(last.current.typing, rowsOf(rows, last.current.board).slice(0, end));
  const isMidway = marked % rules.length > 0;

  function boardFor(key: string) {
    const { board } = last.current;
    if (key === "Backspace" ? marked > 0 : isMidway) return board;
    const inPlay = followed(rows, rules);
    return (
      waitingAt(rows, row, rules)[0] ?? (inPlay.includes(board) ? board : (inPlay[0] ?? board))
    );
  }

  function type(key: string) {
    const board = boardFor(key);
    const typingRules = { ...known(board), rows: Math.min(end, rules.rows), isWord };
    const earlier = last.current.typing;
    const next = (own: Row[]): Typing =>
      press(resumed(earlier, own.slice(0, end)), key, typingRules);
    // The letters of one word, or its marks, are one step to undo.
    const after = next(rowsOf(rows, board));
    const changed = `${after.marked ? "marks" : "word"} ${after.rows.findLastIndex(({ word }) => word)}`;
    const change = (own: Row[]) => {
      const typing = next(own);
      // Once a word is erased, Backspace must not go on into the colors of the row before.
      last.current = {
        board,
        typing: typing.rows.length < own.slice(0, end).length ? null : typing,
      };
      return [...typing.rows, ...own.slice(end)];
    };
    game.changeBoard(board, change, { run: key === "Backspace" ? "erase" : changed });
  }

  return { type, marking: isMidway ? { board: last.current.board, row, marked } : undefined };
}
