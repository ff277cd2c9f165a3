// One clue for every word left. Each leads to that word's ladder.
import { cancel, follow } from "../solver/client.js";
import { changeOpened } from "../state/bee.js";
import { byId, el, fill } from "../ui/dom.js";
import { openDialog } from "../ui/forms.js";
import * as game from "./game.js";
import { openLadder } from "./ladder.js";
import { star } from "./parts.js";

const TOKEN = "clues";

function line({ key, start, length, pangram, clue, chance }) {
  const shape = el("span.shape", el("span.word", start), " ", el("small", `${length} letters`));
  const text = el(
    "span",
    pangram && [star(), " "],
    clue,
    chance && el("small", ` ${chance} chance`),
  );
  return el(
    "li",
    el("button", { onclick: () => openLadder("any", key), "data-key": key }, shape, text),
  );
}

export function draw() {
  if (!byId("bee-clues").open) return;
  const list = byId("bee-clue-list");
  const onResult = (clues) =>
    fill(list, clues.length > 0 ? clues.map(line) : el("li", "No word that we know of is left."));
  const onRefusal = (message) => fill(list, el("li.refused", message));
  follow("bee.clues", { game: game.asked() }, { onResult, onRefusal });
}

export function openClues() {
  openDialog("bee-clues");
  game.edit(changeOpened, { add: [TOKEN] }, { undoable: false });
  draw();
}

export function start() {
  byId("bee-clues").addEventListener("close", ({ target }) => target.open || cancel("bee.clues"));
}
