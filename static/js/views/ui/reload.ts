// Carries half-typed text, and anything that storage refused, across a reload.
import { store } from "../../state/live.js";
import type { Change } from "../../types.js";

const { drafts: typed = {}, unsaved = [], ...others } = history.state ?? {};
history.replaceState(others, "");

/** The text of each field that has a `draft` name, and what else is half entered. */
export const drafts: Record<string, string> = typed;
/** The changes that could not be saved before the reload. */
export const rescued: Change[] = unsaved;

function stash() {
  try {
    // The history entry survives a reload even where storage is blocked.
    history.replaceState({ ...history.state, drafts, unsaved: store.unsaved() }, "");
  } catch {
    // Browsers limit how often this may be called; a later call makes up for it.
  }
}

let timer: number | undefined;

export function stashSoon() {
  clearTimeout(timer);
  timer = setTimeout(stash, 100);
}

export function keepDraft(name: string, text: string) {
  drafts[name] = text;
  stashSoon();
}

export function reloadKeepingInput() {
  stash();
  location.reload();
}
