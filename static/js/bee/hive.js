// The letters field and the honeycomb.
import { DEFAULTS, LIMITS } from "../constants.js";
import { byId, el, fill } from "../ui/dom.js";
import * as game from "./game.js";

const CELLS = 7;
let lastWhole = []; // the last seven letters that were on show

/** Only for drawing: Python decides whether the letters make a hive. */
const lettersIn = (text) => [...new Set(text.toLowerCase().match(/\p{L}/gu))].slice(0, CELLS);

export const isWhole = () => lettersIn(game.current().letters).length === CELLS;

function cell(letter, place) {
  const selector = `${letter ? "button" : "span"}.cell.cell-${place}`;
  if (!letter) return el(selector);
  return el(
    selector,
    {
      "data-key": letter,
      "aria-pressed": place === 0,
      "aria-label": `${letter.toUpperCase()}${place === 0 ? ", the centre" : ": make it the centre"}`,
      onclick: () => place > 0 && game.edit({ centre: letter }),
    },
    el("span", letter),
  );
}

export function draw() {
  const { letters, centre } = game.current();
  if (byId("letters").value !== letters) byId("letters").value = letters;
  const shown = lettersIn(letters);
  if (shown.length === CELLS) lastWhole = [...shown];
  else if (game.isBlank()) lastWhole = [];
  // The chosen letter swaps with the first, so that the other cells stay where they were.
  const place = Math.max(0, shown.indexOf(centre));
  [shown[0], shown[place]] = [shown[place], shown[0]];
  fill(
    byId("hive"),
    Array.from({ length: CELLS }, (_, index) => cell(shown[index], index)),
  );
}

/** One changed letter mends a slip. More make another puzzle, which starts afresh. */
export function setLetters(text) {
  const letters = text.slice(0, LIMITS.paste + 1);
  const typed = lettersIn(letters);
  const changed = typed.filter((letter) => !lastWhole.includes(letter)).length;
  const afresh = typed.length === CELLS && lastWhole.length > 0 && changed > 1;
  const centre = typed.includes(game.current().centre) ? game.current().centre : "";
  game.edit({ ...(afresh ? DEFAULTS.bee : { centre }), letters }, "letters");
}

export function start() {
  byId("letters").oninput = ({ target }) => setLetters(target.value);
}
