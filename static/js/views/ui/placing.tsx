import { moveIn } from "../../state/imports.js";
import { commit } from "../../state/live.js";
import type { Placing } from "../../types.js";

/** Tells whether the input found its place. `before` runs just before it takes it. */
export async function place({ moves: [move] }: Placing, before?: () => void) {
  before?.();
  if (move) commit(moveIn, move, { say: move.message });
  return Boolean(move);
}
