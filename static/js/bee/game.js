// The Spelling Bee game as stored, the person's verdicts, and every way of changing them.
import * as store from "../storage/store.js";
import * as undo from "../storage/undo.js";
import { today } from "../today.js";

export const current = () => store.get("bee");
export const asked = () => ({ ...current(), date: current().date || today() });

export function isBlank() {
  const { found, hints } = current();
  return found.length === 0 && !hints;
}

export function edit(fields, run) {
  const before = current();
  undo.record("bee", () => store.set("bee", before), run);
  store.set("bee", fields);
}

export function start(fields = {}) {
  undo.replace("bee", { bee: fields });
}

export function verdictOn(word) {
  return store.get("memory").verdicts.find((verdict) => verdict.word === word);
}

/** Touches only these words, in both directions, so that another tab's verdicts are safe. */
function replaceVerdicts(words, verdicts) {
  let replaced;
  store.update("memory", (memory) => {
    replaced = memory.verdicts.filter((verdict) => words.includes(verdict.word));
    return { verdicts: [...memory.verdicts.filter((v) => !replaced.includes(v)), ...verdicts] };
  });
  return () => replaceVerdicts(words, replaced);
}

/** `accepted` is true, false, or null to forget. A found word that is no longer accepted goes. */
export function judge(words, accepted, found = current().found) {
  const before = current().found;
  const verdicts =
    accepted === null ? [] : words.map((word) => ({ word, accepted, date: today() }));
  const revert = replaceVerdicts(words, verdicts);
  undo.record("bee", () => {
    revert();
    store.set("bee", { found: before });
  });
  store.set("bee", { found: found.filter((word) => accepted || !words.includes(word)) });
}

export function addFound(words) {
  const found = [...current().found, ...words];
  // What someone else found, in a shared game, is not this person's word for it.
  if (store.isGuest("bee")) edit({ found });
  else judge(words, true, found);
}

export function removeFound(word) {
  if (store.isGuest("bee")) edit({ found: current().found.filter((other) => other !== word) });
  else judge([word], null);
}

function setTaught(puzzle, wanted) {
  const isOther = ({ date, letters }) => date !== puzzle.date || letters !== puzzle.letters;
  store.update("memory", ({ taught }) => ({
    taught: [...taught.filter(isOther), ...(wanted ? [puzzle] : [])],
  }));
}

export function teach(puzzle, wanted = true) {
  setTaught(puzzle, wanted);
  undo.record("bee", () => setTaught(puzzle, !wanted));
}
