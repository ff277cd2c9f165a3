// The dialog that takes the official Hints.
import { ask } from "../solver/client.js";
import { placeHints, setHints } from "../state/bee.js";
import { spoken, today } from "../state/days.js";
import { commit, edit } from "../state/live.js";
import { byId, say } from "../ui/dom.js";
import { onSubmit, openDialog } from "../ui/forms.js";
import * as game from "./game.js";
import * as hive from "./hive.js";

const pageOf = (date) =>
  `https://www.nytimes.com/${date.replaceAll("-", "/")}/crosswords/spelling-bee-forum.html`;

/** Hints that only add to the open game need no word: the screen shows them. */
function announcement({ id, letters }) {
  const before = game.current();
  if (!id) return "These Hints are for other letters, so they begin another game.";
  if (id !== game.asked().id)
    return "These Hints are for other letters, so they go to today's game.";
  if (before.hints) return "The Hints are replaced.";
  const sorted = (text) => text[0] + [...text].sort().join("");
  const differs =
    letters && before.letters && sorted(letters) !== sorted(game.screen()?.letters ?? "");
  return differs && "The letters are now those of the Hints.";
}

export function useHints(hints) {
  commit(placeHints, { ...hints, date: today("bee") }, { say: announcement(hints) });
  hive.setProblem("");
  hive.close();
}

let lastTried = "";

async function submit(text) {
  lastTried = text;
  const hints = await ask("bee.hints", { game: game.asked(), text });
  byId("hints-text").value = "";
  byId("bee-hints").close();
  useHints(hints);
}

export function openHints() {
  byId("hints-link").href = pageOf(game.date());
  say(byId("hints-link"), `the Hints page of ${spoken(game.date())}`);
  byId("remove-hints").hidden = !game.current().hints;
  openDialog("bee-hints");
}

/** In the dialog, so that a refusal has a place to be seen. */
export function pasteHints(text) {
  openHints();
  byId("hints-text").value = text;
  byId("hints-form").requestSubmit();
}

export function reset() {
  byId("hints-text").value = "";
}

export function start() {
  onSubmit("hints-form", submit);
  for (const opener of document.querySelectorAll("[data-open=bee-hints]")) {
    opener.onclick = openHints;
  }
  byId("hints-text").addEventListener("input", ({ inputType }) => {
    say(byId("hints-form").querySelector("output"), "");
    if (inputType === "insertFromPaste") byId("hints-form").requestSubmit();
  });
  // Hints that were refused would otherwise stand in front of the next paste.
  byId("hints-text").addEventListener("paste", ({ target }) => {
    if (target.value === lastTried) target.select();
  });
  byId("remove-hints").onclick = () => {
    byId("bee-hints").close();
    edit("bee", setHints, { text: "" }, { say: "The Hints are removed." });
  };
}
