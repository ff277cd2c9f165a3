// Opens the store, hears from other tabs, and says when storage is in trouble.
import { FORMAT, FORMAT_VERSION } from "../../constants.js";
import { today } from "../../state/days.js";
import { ASIDE, placeOf } from "../../state/disk.js";
import { GAMES, isSharedId } from "../../state/ids.js";
import { commit, disk, state, store, subscribe } from "../../state/live.js";
import { download } from "../ui/files.ts";
import { dismiss, notice } from "../ui/notices.tsx";
import { rescued, stashSoon } from "../ui/reload.ts";

export const hasDataAside = () => disk.keys(ASIDE).length > 0;
export const downloadDataAside = () => download("word-nudge-unreadable.json", disk.texts(ASIDE));

/** A game from a link is left out, unless the person has kept it. */
export function exportEverything() {
  const own = { ...state() };
  for (const name of [...GAMES, "view"]) {
    const entries = Object.entries(own[name]);
    own[name] = Object.fromEntries(
      entries.filter(([id, record]) => !isSharedId(name === "view" ? String(record) : id)),
    );
  }
  const document = { format: FORMAT, version: FORMAT_VERSION, ...own };
  download(`word-nudge-${today("wordle")}.json`, document);
}

function tellOfDataAside() {
  notice("aside", "Some saved data couldn't be read. It's been set aside, not deleted.", {
    Download: downloadDataAside,
    Dismiss: () => dismiss("aside"),
  });
}

function watchUnsaved() {
  let wasUnsaved = false;
  subscribe(() => {
    const isUnsaved = store.unsaved().length > 0;
    if (isUnsaved || wasUnsaved) stashSoon();
    if (!isUnsaved) dismiss("storage");
    else if (!wasUnsaved)
      notice("storage", "Storage is full or blocked. Changes last only while this tab is open.", {
        Retry: () => commit((now) => now),
        Export: exportEverything,
        Dismiss: () => dismiss("storage"),
      });
    wasUnsaved = isUnsaved;
  });
}

function watchOtherTabs() {
  // An import in another tab writes thousands of keys, which are taken in together.
  const written: object[] = [];
  addEventListener("storage", ({ key }) => {
    const place = key && placeOf(key);
    if (place && written.push(place) === 1) setTimeout(() => store.notice(written.splice(0)));
  });
  // A page that comes back from the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && store.notice(disk.places()));
}

export function openStorage() {
  addEventListener("kept-aside", tellOfDataAside);
  watchUnsaved();
  watchOtherTabs();
  disk.adoptFormat3();
  store.open(rescued);
}
