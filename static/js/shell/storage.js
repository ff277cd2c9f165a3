// Opens the store, hears from other tabs, and says when storage is in trouble.
import { FORMAT, FORMAT_VERSION } from "../constants.js";
import { today } from "../state/days.js";
import { ASIDE, placeOf } from "../state/disk.js";
import { GAMES, isSharedId } from "../state/ids.js";
import { commit, disk, state, store, subscribe } from "../state/live.js";
import { download } from "../ui/files.js";
import { dismiss, notice } from "../ui/notices.js";
import { stashSoon, unstash } from "../ui/reload.js";

let wasUnsaved = false;

export function keptAside() {
  try {
    return Object.fromEntries(disk.keys(ASIDE).map((key) => [key, localStorage.getItem(key)]));
  } catch {
    return {};
  }
}

export const downloadKeptAside = () => download("word-nudge-kept-aside.json", keptAside());

export function exportEverything() {
  const own = { ...state() };
  for (const name of [...GAMES, "view"]) {
    const isOwn = ([id, record]) => !isSharedId(name === "view" ? record : id);
    own[name] = Object.fromEntries(Object.entries(own[name]).filter(isOwn));
  }
  download(`word-nudge-${today("wordle")}.json`, {
    format: FORMAT,
    version: FORMAT_VERSION,
    ...own,
  });
}

function tellOfAside() {
  notice("aside", "Some saved data could not be read. It has been kept aside, not deleted.", {
    Download: downloadKeptAside,
    Dismiss: () => dismiss("aside"),
  });
}

function tellOfUnsaved() {
  const unsaved = store.unsaved().length > 0;
  if (unsaved || wasUnsaved) stashSoon();
  if (unsaved && !wasUnsaved) {
    notice("storage", "Storage is full or blocked, so changes last only while this tab is open.", {
      Retry: () => commit((now) => now),
      Export: exportEverything,
      Dismiss: () => dismiss("storage"),
    });
  }
  if (!unsaved) dismiss("storage");
  wasUnsaved = unsaved;
}

export function openStorage() {
  addEventListener("kept-aside", tellOfAside);
  subscribe(tellOfUnsaved);
  store.open(unstash());
  // An import in another tab writes thousands of keys, which are taken in together.
  const written = [];
  addEventListener("storage", ({ key }) => {
    const place = key && placeOf(key);
    if (place && written.push(place) === 1) setTimeout(() => store.notice(written.splice(0)));
  });
  // A page that comes back from the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && store.notice(disk.places()));
}
