// The Spelling Bee panel: asks Python about the hive, and decides which parts show.
import { ask, cancel, follow, isReady, Refusal } from "../solver/client.js";
import * as store from "../storage/store.js";
import { byId, counted, el, fill, say } from "../ui/dom.js";
import { onSubmit, openDialog } from "../ui/forms.js";
import * as answers from "./answers.js";
import * as game from "./game.js";
import * as hive from "./hive.js";
import * as left from "./left.js";
import * as memory from "./memory.js";
import * as progress from "./progress.js";

const EXAMPLE = "tmyrifo";
const REASONS_SHOWN = 12;

const hintsOnly = () => store.get("settings").hintsOnly;

function show(result, message = "") {
  say(byId("letters-result"), message);
  byId("bee-play").hidden = !result;
  byId("bee-welcome").hidden = Boolean(result);
  byId("answers").hidden = !result || hintsOnly();
  byId("left").hidden = !result || !hintsOnly();
  answers.draw(result && !hintsOnly() ? result.words : []);
  left.draw(hintsOnly() && result?.progress);
  fill(
    byId("bee-notes"),
    result?.notes.map((note) => el("p", note)),
  );
  if (!result) return;
  progress.draw(result);
  say(byId("source"), result.source);
}

export function draw() {
  const { order } = store.get("settings");
  const { letters, hints } = game.current();
  hive.draw();
  byId("order").value = order;
  byId("bee-example").hidden = Boolean(letters);
  byId("open-hints").textContent = hints ? "Official Hints ✓" : "Paste official Hints";
  if (hintsOnly()) answers.draw([]);
  if (!letters.trim()) return hide();
  if (!isReady() && byId("bee-play").hidden) say(byId("letters-result"), "Starting the solver…");
  follow(
    "bee.solve",
    { game: game.asked(), order, hints_only: hintsOnly() },
    { remember: true, onResult: show, onRefusal: (message) => show(null, message) },
  );
}

export function hide() {
  cancel("bee.solve");
  show(null);
  say(byId("found-form").querySelector("output"), "");
  if (!byId("bee").hidden) say(byId("source"), "");
}

async function addFound(text) {
  const { words, refused } = await ask("bee.found", { game: game.asked(), text });
  const fresh = words.filter((word) => !game.current().found.includes(word));
  if (fresh.length > 0) game.addFound(fresh);
  const unsaid = refused.length - REASONS_SHOWN;
  const reasons = [
    ...refused.slice(0, REASONS_SHOWN),
    unsaid > 0 ? `${unsaid} more don't fit.` : "",
  ];
  if (words.length === 0) throw new Refusal(reasons.join(" "));
  const added = fresh.length > 0 ? `Added ${counted(fresh.length, "word")}.` : "Already found.";
  return [added, ...reasons].join(" ").trim();
}

async function useHints(text, submitter) {
  const { letters, conflict } = await ask("bee.hints", { game: game.asked(), text });
  if (conflict && submitter !== byId("hints-anew")) {
    byId("hints-anew").hidden = !letters;
    throw new Refusal(conflict);
  }
  const fields = { hints: text, ...(letters && { letters, centre: letters[0] }) };
  if (conflict) game.start(fields);
  else game.edit(fields);
  byId("hints").close();
}

function openHints() {
  byId("hints-text").value ||= game.current().hints;
  byId("hints-anew").hidden = true;
  byId("remove-hints").hidden = !game.current().hints;
  openDialog("hints");
}

/** A letter typed anywhere goes to the field that wants it. */
export function onKey(event) {
  if (/^\p{L}$/u.test(event.key)) byId(hive.isWhole() ? "found" : "letters").focus();
}

export function onPaste(text) {
  if (!hive.isWhole()) return hive.setLetters(text);
  byId("found").value = text;
  byId("found-form").requestSubmit();
}

export const newGame = () => game.start();
export const setDate = (date) => game.edit({ date });

export function start() {
  hive.start();
  left.start();
  memory.start();
  onSubmit("found-form", addFound, { clears: true });
  onSubmit("hints-form", useHints);
  byId("open-hints").onclick = openHints;
  byId("hints").addEventListener("close", () => {
    // Only a paste that was not taken stays, to be mended.
    if (byId("hints-text").value === game.current().hints) byId("hints-text").value = "";
  });
  byId("remove-hints").onclick = () => {
    game.edit({ hints: "" });
    byId("hints-text").value = "";
    byId("hints").close();
  };
  byId("order").onchange = ({ target }) => store.set("settings", { order: target.value });
  byId("bee-example").onclick = () => {
    game.start({ letters: EXAMPLE });
    byId("hive").focus({ preventScroll: true });
  };
}
