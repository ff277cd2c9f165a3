// What is wrong with the board, and the repairs that would mend it.
import { applyRepair } from "../state/wordle.js";
import { byId, counted, el } from "../ui/dom.js";
import * as game from "./game.js";
import { fillTrouble, smallRow } from "./tiles.js";

const FIRST_REPAIRS = 3;

function repairItem(repair) {
  const edits = [repair, ...repair.also];
  const onclick = () => game.change(applyRepair, { edits }, { say: "Changed the colours." });
  const rows = edits.map((edit) => smallRow({ ...edit, had: game.rows()[edit.row - 1]?.marks }));
  return el("li", el("button.repair", { onclick }, el("span", rows), el("span", repair.message)));
}

const folded = (label, repairs) =>
  repairs.length > 0 && el("details", el("summary", label), el("ul", repairs.map(repairItem)));

function offered(problem, repairs, remaining) {
  // While some word fits, the advice needs the room.
  if (remaining && repairs.length > 0) return folded(problem, repairs);
  const [first, more] = [repairs.slice(0, FIRST_REPAIRS), repairs.slice(FIRST_REPAIRS)];
  return [
    problem && el("p", problem),
    first.length > 0 && el("ul", { "aria-label": "Repairs" }, first.map(repairItem)),
    folded(counted(more.length, "other repair"), more),
  ];
}

/** @param {Partial<import("../types.js").Board>} board */
export function draw({ rows = [], problem, repairs = [], remaining } = {}) {
  const warnings = rows.flatMap((row) => row.warnings).map((line) => el("p", line));
  fillTrouble(byId("trouble"), warnings, offered(problem, repairs, remaining));
}
