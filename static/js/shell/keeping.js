// Asks the browser to keep the journal, and says once if it will not promise to.
import { GAMES, isPracticeId } from "../state/ids.js";
import { allRead, setSetting, setting, state, subscribe } from "../state/live.js";
import { dismiss, notice } from "../ui/notices.js";
import { exportEverything } from "./storage.js";

const WORTH_KEEPING = 3; // games
const BY_HAND =
  "Export first: an installed app may start empty. Then choose Add to Home Screen, or Install, " +
  "in the browser's Share or main menu, and Import there.";
let installPrompt;

function isWorthKeeping() {
  const { wins, sources, lists, taught } = state();
  const games = GAMES.flatMap((game) => Object.keys(state()[game])).filter(
    (id) => !isPracticeId(id),
  );
  const brought = [sources, lists, taught].some((records) => Object.keys(records).length > 0);
  return brought || games.length + Object.keys(wins).length >= WORTH_KEEPING;
}

function warn(text, canInstall) {
  const close = () => dismiss("keeping");
  const install = () =>
    installPrompt ? installPrompt.prompt().finally(close) : warn(BY_HAND, false);
  notice("keeping", text, {
    ...(canInstall && { Install: install }),
    Export: exportEverything,
    Dismiss: close,
  });
}

const persist = async () => navigator.storage?.persist?.().catch(() => false);

export async function startKeeping() {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt = event;
  });
  await allRead;
  let asked = isWorthKeeping();
  subscribe(() => {
    if (asked || !isWorthKeeping()) return;
    asked = true;
    persist();
  });
  // Only as a visit starts: in the middle of a game, the notice would push the board about.
  if (!asked || (await persist()) || setting("warned")) return;
  const installed = matchMedia("(display-mode: standalone)").matches;
  warn("This browser may clear your journal if you stay away, in Safari after a week.", !installed);
  setSetting("warned", true, { undoable: false });
}
