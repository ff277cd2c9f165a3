// Opens the store, says when it is in trouble, and asks the browser to keep it.
import { DEFAULTS } from "../constants.js";
import { download, exportEverything } from "../transfer.js";
import { dismiss, notice } from "../ui/notices.js";
import { keptAside } from "./disk.js";
import { stashSoon, unstash } from "./reload.js";
import * as store from "./store.js";

const PRECIOUS = ["memory", "history", "lists"];
let wasUnsaved = false;

export const downloadKeptAside = () => download("word-nudge-kept-aside.json", keptAside());

function onTrouble({ aside, unsaved }) {
  if (aside) {
    const text = `Some saved data ${aside}. It has been kept aside, not deleted.`;
    notice("aside", text, { Download: downloadKeptAside, Dismiss: () => dismiss("aside") });
    return;
  }
  if (unsaved || wasUnsaved) stashSoon();
  if (unsaved && !wasUnsaved) {
    notice("storage", "Storage is full or blocked, so changes last only while this tab is open.", {
      Retry: store.retrySaving,
      Export: exportEverything,
      Dismiss: () => dismiss("storage"),
    });
  }
  if (!unsaved) dismiss("storage");
  wasUnsaved = unsaved;
}

export function openStorage() {
  store.open(unstash(), onTrouble);
  let asked = false;
  store.subscribe(PRECIOUS, () => {
    const own = store.own();
    const empty = (name) => JSON.stringify(own[name]) === JSON.stringify(DEFAULTS[name]);
    if (asked || PRECIOUS.every(empty)) return;
    asked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}
