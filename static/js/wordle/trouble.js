// What is wrong with the board, and the repairs that would mend it.
import { applyRepair } from "../state/wordle.js";
import { byId, counted, el, fill } from "../ui/dom.js";
import * as game from "./game.js";
import { smallRow } from "./tiles.js";

const FIRST_REPAIRS = 3;

function repairItem(repair) {
  const edits = [repair, ...repair.also];
  const onclick = () => game.change(applyRepair, { edits }, { say: "Changed the colours." });
  const rows = edits.map((edit) => smallRow({ ...edit, had: game.rows()[edit.row - 1]?.marks }));
  return el("li", el("button.repair", { onclick }, el("span", rows), el("span", repair.message)));
}

export function draw({ rows = [], problem, repairs = [], remaining } = {}) {
  const lines = [...rows.flatMap((row) => row.warnings), problem].filter(Boolean);
  // While some word fits, the advice needs its room.
  const shown = remaining ? 1 : FIRST_REPAIRS;
  const [first, more] = [repairs.slice(0, shown), repairs.slice(shown)];
  const others = el("summary", counted(more.length, "other repair"));
  fill(
    byId("trouble"),
    lines.map((line) => el("p", line)),
    first.length > 0 && el("ul", { "aria-label": "Repairs" }, first.map(repairItem)),
    more.length > 0 && el("details", others, el("ul", more.map(repairItem))),
  );
}
