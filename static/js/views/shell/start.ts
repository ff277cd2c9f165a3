// Starts the work that goes on behind the games.
import { ask } from "../../solver/client.js";
import { settleUnplaced, unplaced } from "../../state/imports.js";
import { commit, state, subscribe } from "../../state/live.js";
import { toast } from "../ui/notices.tsx";
import { offerToKeep } from "./keeping.ts";
import { watchLinks } from "./links.tsx";
import { startOffline } from "./offline.tsx";
import { upgrade } from "./upgrade.ts";

/** Undo, or another tab, can leave a game whose place was taken. Python says where it belongs. */
function watchUnplaced() {
  let isBusy = false;
  async function settle() {
    const [next] = unplaced(state());
    if (!next || isBusy) return;
    isBusy = true;
    const move = await ask("placing.settle", next).catch(() => null);
    isBusy = false;
    commit(settleUnplaced, { changes: move?.changes ?? [] }, { undoable: false });
    if (move?.message) toast(move.message);
  }
  subscribe(settle);
  settle();
}

export function startShell(solverSettled: Promise<unknown>) {
  upgrade();
  watchUnplaced();
  watchLinks();
  offerToKeep();
  startOffline(solverSettled);
}
