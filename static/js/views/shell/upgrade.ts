// Hands Python what older formats stored. It runs at each start, since a tab of an older version
// may have stored more since the last one.
import { FORMAT, FORMAT_1_SECTIONS } from "../../constants.js";
import { ask, Refusal } from "../../solver/client.js";
import { takeIn } from "../../state/imports.js";
import { commit, disk, store } from "../../state/live.js";
import type { Change } from "../../types.js";
import { checkDay } from "../ui/day.ts";
import { dismiss, notice } from "../ui/notices.tsx";
import { redraw } from "../ui/redraw.ts";

/** Stored texts, by their keys without the site's prefix. */
type Texts = Record<string, string>;

const PREFIX = `${FORMAT}:`;

function onDisk(): Texts {
  const names = disk.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  const old = names.filter((name) => /^[23]:/.test(name) || FORMAT_1_SECTIONS.includes(name));
  return Object.fromEntries(old.map((name) => [name, localStorage.getItem(PREFIX + name) ?? ""]));
}

/** What a tab of format 1 or 2 could not save, it carried across the reload that updated it. */
function carriedOver(): Texts {
  const { sections = {}, changes = [] }: { sections?: object; changes?: Change[] } =
    history.state ?? {};
  const entries = [
    ...Object.entries(sections).map(([name, data]) => [name, { version: 1, data }]),
    ...changes.map(({ collection, id, after }) => [`2:${collection}:${id}`, after]),
  ].filter(([, record]) => record !== null);
  return Object.fromEntries(entries.map(([name, record]) => [name, JSON.stringify(record)]));
}

/** Storage may not hold everything twice. If the new records don't fit even then, the old go back. */
function replace(old: [name: string, text: string][]) {
  const waiting = store.unsaved();
  for (const [name] of old) localStorage.removeItem(PREFIX + name);
  try {
    for (const change of waiting) disk.write(change, change.after);
  } catch {
    for (const change of waiting) disk.write(change, change.before);
    for (const [name, text] of old) localStorage.setItem(PREFIX + name, text);
  }
  if (waiting.length > 0) commit((state) => state);
}

/** A key that another tab has changed meanwhile waits for the next start. */
function retire(texts: Texts, unreadable: string[]) {
  const now = onDisk();
  const unchanged = Object.entries(texts).filter(([name, text]) => now[name] === text);
  localStorage.removeItem(`${PREFIX}last-shown`);
  for (const [name, text] of unchanged)
    if (unreadable.includes(name)) disk.setAside(PREFIX + name, text);
  replace(unchanged.filter(([name]) => !unreadable.includes(name)));
}

export async function upgrade() {
  const texts = onDisk();
  const stored = { ...texts, ...carriedOver() };
  if (Object.keys(stored).length === 0) return;
  document.documentElement.dataset.upgrading = "true";
  notice("upgrade", "Bringing your saved games over…");
  try {
    const { changes, view, unreadable, message } = await ask("upgrade.upgrade", { stored });
    commit(takeIn, { changes, view }, { undoable: false });
    checkDay();
    history.replaceState({ ...history.state, sections: {}, changes: [] }, "");
    if (message) notice("upgrade", message, { Dismiss: () => dismiss("upgrade") });
    else dismiss("upgrade");
    retire(texts, unreadable);
  } catch (error) {
    // Whatever went wrong, the old keys are still there for the next visit.
    if (error instanceof Refusal) notice("upgrade", error.message, { Retry: upgrade });
    else if (!(error instanceof DOMException)) throw error;
  } finally {
    delete document.documentElement.dataset.upgrading;
    redraw();
  }
}
