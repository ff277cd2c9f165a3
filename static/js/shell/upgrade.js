// Hands what format 1 stored to Python's migration. A tab of that format may still be open and
// storing, so this runs again whenever the person comes back to this one.
import { FORMAT, FORMAT_1_SECTIONS } from "../constants.js";
import { ask, Refusal } from "../solver/client.js";
import { takeIn } from "../state/imports.js";
import { commit, disk, store } from "../state/live.js";
import { dismiss, notice } from "../ui/notices.js";

const LARGE = { history: "sources", lists: "lists" }; // section: its collection
const keyOf = (section) => `${FORMAT}:${section}`;
let taken = {}; // in this tab already, even if storage had no room to replace it
let busy = false;

function onDisk() {
  try {
    const texts = FORMAT_1_SECTIONS.map((name) => [name, localStorage.getItem(keyOf(name))]);
    return Object.fromEntries(texts.filter(([, text]) => text !== null));
  } catch {
    return {};
  }
}

/** What a tab of format 1 could not save, it carried across the reload that updated it. */
function rescued() {
  const sections = Object.entries(history.state?.sections ?? {});
  return Object.fromEntries(
    sections.map(([name, data]) => [name, JSON.stringify({ version: 1, data })]),
  );
}

/** Where storage cannot hold a large section twice, the new record takes the old one's room. */
function swapLargeSections(texts) {
  for (const [section, collection] of Object.entries(LARGE)) {
    const change = store.unsaved().find((each) => each.collection === collection);
    if (!change || !texts[section]) continue;
    localStorage.removeItem(keyOf(section));
    try {
      disk.write(change, change.after);
    } catch {
      localStorage.setItem(keyOf(section), texts[section]);
    }
  }
  commit((state) => state);
}

/** An old key goes only once all that it held is saved, and if no tab has changed it since. */
function retire(texts, unreadable) {
  const now = onDisk();
  const readable = {};
  localStorage.removeItem(keyOf("last-shown"));
  for (const [name, text] of Object.entries(texts).filter(([n, t]) => now[n] === t)) {
    if (unreadable.includes(name)) disk.setAside(keyOf(name), text);
    else readable[name] = text;
  }
  if (store.unsaved().length > 0) swapLargeSections(readable);
  if (store.unsaved().length > 0) return;
  for (const name of Object.keys(readable)) localStorage.removeItem(keyOf(name));
  taken = {};
}

async function upgrade() {
  const texts = onDisk();
  const stored = { ...texts, ...rescued() };
  if (busy || Object.keys(stored).every((name) => stored[name] === taken[name])) return;
  busy = true;
  document.documentElement.dataset.upgrading = "true";
  notice("upgrade", "Bringing your saved games over…");
  try {
    const { changes, view, unreadable, message } = await ask("storage.upgrade", {
      stored,
    });
    commit(takeIn, { changes, view }, { undoable: false });
    history.replaceState({ ...history.state, sections: {} }, "");
    taken = texts;
    if (message) notice("upgrade", message, { Dismiss: () => dismiss("upgrade") });
    else dismiss("upgrade");
    retire(texts, unreadable);
  } catch (error) {
    // Whatever went wrong, the old keys are still there for the next visit.
    if (error instanceof Refusal) notice("upgrade", error.message, { Retry: upgrade });
    else if (!(error instanceof DOMException)) throw error;
  } finally {
    busy = false;
    delete document.documentElement.dataset.upgrading;
  }
}

export function startUpgrade() {
  upgrade();
  addEventListener("focus", upgrade);
  document.addEventListener("visibilitychange", () => document.hidden || upgrade());
}
