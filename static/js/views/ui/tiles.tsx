// A row of small tiles, wherever colors are shown and cannot be changed.
import { COLOURS } from "../../constants.js";
import type { Row } from "../../types.js";
import { classes } from "./text.ts";

export const colorName = (mark: string): string | undefined => COLOURS[mark as "b"];

/** The word may be empty. Tiles that differ from the marks that it `had` are picked out. */
export function SmallRow({ word, marks, had = marks }: Row & { had?: string }) {
  const colors = [...marks].map(colorName).join(", ");
  const letters = [...word];
  return (
    <span class="small-row" role="img" aria-label={`${word.toUpperCase()} ${colors}`.trim()}>
      {[...(word || marks)].map((_, place) => (
        <span
          class={classes("tile", marks[place] !== had[place] && "changed")}
          data-mark={marks[place]}
        >
          {letters[place]}
        </span>
      ))}
    </span>
  );
}
