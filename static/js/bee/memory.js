// The dialogs for the person's verdicts, and for teaching a past puzzle.
import { ask, Refusal } from "../solver/client.js";
import * as store from "../storage/store.js";
import * as undo from "../storage/undo.js";
import { byId, el, fill } from "../ui/dom.js";
import { onSubmit, openDialog } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import * as game from "./game.js";

const PAGE = 100;
let limit = PAGE;

function line(name, note, forget) {
  const attributes = { onclick: forget, "aria-label": `Forget ${name}` };
  const text = el("span", el("span.word", name), " ", el("small.muted", note));
  return el("li.spread", text, el("button.button", attributes, "Forget"));
}

async function draw() {
  if (!byId("verdicts").open) return;
  const hintsOnly = store.get("settings").hintsOnly;
  const query = byId("verdict-filter").value;
  const list = await ask("bee.memory", { game: game.asked(), hints_only: hintsOnly, query });
  if (!byId("verdicts").open) return;
  const puzzles = list.taught.map(({ name, note, puzzle }) =>
    line(name, note, () => game.teach(puzzle, false)),
  );
  const words = list.verdicts.map(({ word, note }) =>
    line(word, note, () => game.judge([word], null)),
  );
  const lines = [...puzzles, ...words];
  const more = () => {
    limit += 5 * PAGE;
    draw();
  };
  fill(
    byId("verdict-list"),
    el("p.muted", list.summary),
    el("ul.lines", lines.slice(0, limit)),
    lines.length > limit && el("button.button", { onclick: more }, "Show more"),
  );
}

async function addWords(text) {
  const { words, message } = await ask("bee.missing", { text });
  game.judge(words, true);
  return message;
}

async function teach(text, submitter) {
  const [date, centre] = [byId("teach-date").value, byId("teach-centre").value];
  const reply = await ask("bee.teach", { game: game.asked(), text, date, centre });
  if (reply.warning && submitter !== byId("teach-anyway")) {
    byId("teach-anyway").hidden = false;
    throw new Refusal(reply.warning);
  }
  game.teach(reply.puzzle);
  byId("teach-form").reset();
  byId("teach").close();
  toast(reply.message, { Undo: () => undo.undo("bee") });
}

export function start() {
  const hideOverride = () => {
    byId("teach-anyway").hidden = true;
  };
  byId("open-verdicts").onclick = () => {
    limit = PAGE;
    openDialog("verdicts");
    draw();
  };
  byId("open-teach").onclick = () => {
    hideOverride();
    openDialog("teach");
  };
  byId("teach-text").oninput = hideOverride;
  byId("verdict-filter").oninput = draw;
  onSubmit("missing-form", addWords, { clears: true });
  onSubmit("teach-form", teach);
  store.subscribe(["memory"], draw);
}
