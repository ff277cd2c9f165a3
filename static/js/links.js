// Shares a game as a link, and opens one without touching the game in progress.
import { DEFAULTS, LIMITS, LINK_PREFIX } from "./constants.js";
import { ask, Refusal } from "./solver/client.js";
import { hasOwnLists } from "./storage/lists.js";
import * as store from "./storage/store.js";
import * as undo from "./storage/undo.js";
import { byId } from "./ui/dom.js";
import { checkSize, openDialog, reporting } from "./ui/forms.js";
import { dismiss, notice } from "./ui/notices.js";

/** Shows the text too, for browsers that refuse the clipboard. */
export async function copy(field, text) {
  field.value = text;
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    field.select();
    return "Selected, ready to copy.";
  }
}

export function shareGame(game) {
  byId("share-link").value = "";
  openDialog("share");
  reporting(byId("share-result"), async () => {
    const fragment = await ask("transfer.make_link", { game, state: store.get(game) });
    return copy(byId("share-link"), new URL(fragment, location.href).href);
  });
}

function dropFragment() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

function leave() {
  dropFragment();
  dismiss("guest");
  undo.forgetGuestSteps();
  store.showGuest({});
}

function view({ game, state, ownLength }, showGame) {
  const lists = game === "wordle" && !ownLength ? { lists: DEFAULTS.lists } : {};
  const keep = () => {
    const kept = store.get(game);
    leave();
    undo.replace(game, { [game]: kept });
  };
  undo.forgetGuestSteps();
  store.showGuest({ [game]: state, ...lists });
  showGame(game);
  notice("guest", "You are viewing a shared game. Your own is safe.", {
    "Back to mine": leave,
    // Keeping it would mean giving up the person's own word lists.
    ...(!(lists.lists && hasOwnLists(store.own().lists)) && { "Keep this one": keep }),
  });
}

function offer(showGame) {
  const fragment = location.hash;
  if (!fragment.startsWith(LINK_PREFIX.slice(0, -1))) return;
  const [dialog, button] = [byId("spoiler"), byId("open-link")];
  openDialog("spoiler");
  button.hidden = true;
  dialog.onclose = dropFragment;
  reporting(byId("link-result"), async () => {
    checkSize(fragment.length, LIMITS.link, "The link");
    const link = await ask("transfer.open_link", { fragment });
    if (fragment !== location.hash) throw new Refusal("");
    button.hidden = false;
    button.onclick = () => {
      dialog.onclose = null;
      dialog.close();
      view(link, showGame);
    };
    return `It holds a game of ${link.game === "bee" ? "Spelling Bee" : "Wordle"}.`;
  });
}

export function startLinks(showGame) {
  addEventListener("hashchange", () => offer(showGame));
  offer(showGame);
}
