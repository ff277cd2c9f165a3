// How a practice row moves. Nothing does for someone who has asked for no motion.
// Only transforms and opacity are animated: an animated color can crash a Chromium tab.
import { byId } from "../../ui/dom.js";

const TURN = { duration: 400, step: 170 }; // ms
const HOP = { duration: 500, step: 80 };

/** @param {number} index */
const moving = (index) =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : [byId("board").children[index]];

/** @param {number} index */
const tilesOf = (index) => moving(index).flatMap((row) => [...row.querySelectorAll(".tile")]);

/** @param {number} index */
export function shake(index) {
  const translate = [0, -5, 5, -8, 8, -5, 5, 0].map((pixels) => `${pixels}px`);
  for (const row of moving(index)) row.animate({ translate }, 420);
}

/**
 * Each tile shows its colour as it comes round. Settles when the last one has.
 * @param {number} index
 */
export function turn(index) {
  const duration = TURN.duration / 2;
  const turns = tilesOf(index).map(async (tile, place) => {
    tile.classList.add("face-down");
    const away = { duration, delay: place * TURN.step };
    await Promise.allSettled([tile.animate({ rotate: ["x 0deg", "x 90deg"] }, away).finished]);
    tile.classList.remove("face-down");
    await tile.animate({ rotate: ["x 90deg", "x 0deg"] }, duration).finished;
  });
  return Promise.allSettled(turns);
}

/** @param {number} index */
export function hop(index) {
  const translate = ["0 0", "0 -40%", "0 8%", "0 -10%", "0 0"];
  tilesOf(index).forEach((tile, place) => {
    tile.animate(
      { translate },
      { duration: HOP.duration, delay: place * HOP.step, easing: "ease" },
    );
  });
}
