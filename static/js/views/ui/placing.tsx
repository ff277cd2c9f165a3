// Carries out what Python's placing rule has said, and asks first if that is a question.
import { moveIn } from "../../state/imports.js";
import { commit } from "../../state/live.js";
import type { Placement, Placing, Sketch } from "../../types.js";
import { Option } from "./controls.tsx";
import { toast } from "./notices.tsx";
import { openSheet, Sheet } from "./sheets.tsx";
import { SmallRow } from "./tiles.tsx";

/** Enough of a game to tell it from another. */
export function GameSketch({ name, game }: { name: string; game: Sketch }) {
  const rows = game.rows.filter(({ word, marks }) => word || marks);
  return (
    <span class="sketch">
      <b>{name}</b> {rows.length > 0 ? rows.map((row) => <SmallRow {...row} />) : game.text}
    </span>
  );
}

/** Nothing, if the person closes the question. */
export function choose({ moves, question, stored, arriving }: Placing) {
  return new Promise<Placement | undefined>((resolve) => {
    if (!question) return resolve(moves[0]);
    const pick = (move: Placement) => () => {
      resolve(move);
      close();
    };
    const draw = () => (
      <Sheet id="placing" title={question}>
        <div class="sketches">
          {stored && <GameSketch name="Saved" game={stored} />}
          {arriving && <GameSketch name="New" game={arriving} />}
        </div>
        {moves.map((move) => (
          <Option note={move.detail} onClick={pick(move)}>
            {move.label}
          </Option>
        ))}
      </Sheet>
    );
    const close = openSheet(draw, () => resolve(undefined));
  });
}

/** Moves with the same `run` are one step to undo. */
export function carryOut(
  move: Placement,
  { run, quietly }: { run?: symbol; quietly?: boolean } = {},
) {
  const say = quietly ? "" : move.message;
  commit(moveIn, move, { run, say });
  if (say && move.changes.length === 0) toast(say);
}

/** Tells whether the input found its place. `before` runs just before it takes it. */
export async function place(placing: Placing, before?: () => void) {
  const move = await choose(placing);
  if (!move) return false;
  before?.();
  carryOut(move);
  return true;
}
