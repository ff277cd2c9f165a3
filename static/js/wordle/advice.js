// The best next guesses, each with one reason, and the figures and groups for those who ask.
import { cancel, follow } from "../solver/client.js";
import { setSetting, setting } from "../state/live.js";
import { byId, el, fill, say } from "../ui/dom.js";
import { openDialog } from "../ui/forms.js";
import { play } from "./entry.js";
import * as game from "./game.js";
import { groupsView } from "./groups.js";

/** @import { Advice, Suggestion } from "../types.js" */

const isNew = game.watcher();
let best = "";

/** @param {Suggestion} suggestion */
function figuresOf({ expected_guesses: guesses, figures }) {
  const text = [`${guesses.toFixed(2)} guesses to finish, on average`, ...figures].join(" · ");
  return el("span.figures", text);
}

/** @param {Suggestion} suggestion */
export function suggestionButton(suggestion, heading = "") {
  const { word, labels, reason } = suggestion;
  const badges = labels
    .filter((label) => label !== heading)
    .map((label) => el("span.badge", label));
  return el(
    "button.suggestion",
    { onclick: () => play(word), "data-key": word },
    el("span.head", el("span.word", word), badges, el("span.play-it", "Play")),
    el("span.reason", reason),
    figuresOf(suggestion),
  );
}

/** @param {Suggestion} suggestion */
function openGroups({ word, beside, reason }) {
  const body = byId("groups-body");
  say(byId("groups-title"), `Why ${word.toUpperCase()}?`);
  fill(body, el("p", reason));
  openDialog("groups");
  follow(
    "wordle.advice.groups",
    { game: game.board(), words: beside ? [word, beside] : [word] },
    {
      onResult: (splits) => fill(body, el("p", reason), groupsView(splits)),
      onRefusal: (message) => fill(body, el("p.refused", message)),
    },
  );
}

/** @param {Suggestion} suggestion @param {string} heading */
function item(suggestion, heading) {
  const { word } = suggestion;
  const why = {
    onclick: () => openGroups(suggestion),
    "aria-label": `Why ${word.toUpperCase()}?`,
    "data-key": `why ${word}`,
  };
  return el("li", suggestionButton(suggestion, heading), el("button.why", why, "Why?"));
}

/** Said once it is final and in view: the search may have begun while colours were being tapped. */
function announce() {
  const isDue = best && !byId("advice").hidden && byId("advice").ariaBusy !== "true";
  const warning = byId("advice-warning").textContent;
  say(byId("advice-spoken"), isDue ? `Suggested guess: ${best}. ${warning}`.trim() : "");
}

/** @param {Advice} advice @param {boolean} final */
function show({ suggestions, warning }, final) {
  const heading = suggestions[0]?.labels[0] ?? "Best guess";
  best = suggestions[0]?.word ?? "";
  say(byId("advice-title"), heading);
  say(byId("advice-warning"), warning ?? "");
  fill(
    byId("suggestions"),
    suggestions.map((suggestion) => item(suggestion, heading)),
  );
  byId("advice").setAttribute("aria-busy", String(!final));
  byId("advice").classList.remove("stale");
  byId("advice-progress").hidden = final;
  byId("other-guesses").hidden = suggestions.length === 1;
  announce();
}

export function clear() {
  isNew.forget();
  cancel("wordle.advice.best", "wordle.advice.groups");
  show({ suggestions: [], warning: null }, true);
}

/** Asking again about the same rows leaves their search running. */
export function refresh(rows) {
  const args = { game: game.board(rows), opener: setting("opener") };
  byId("wordle").toggleAttribute("data-figures", setting("figures"));
  byId("show-figures").setAttribute("aria-pressed", String(setting("figures")));
  if (!isNew(args)) return announce();
  byId("advice").setAttribute("aria-busy", "true");
  byId("advice").classList.add("stale");
  follow("wordle.advice.best", args, {
    remember: true,
    onResult: (result) => show(result, true),
    onRefusal: () => show({ suggestions: [], warning: null }, true),
    onProgress(fraction, soFar) {
      if (soFar) show(soFar, false);
      byId("advice-progress").hidden = false;
      byId("advice-progress").value = fraction;
    },
  });
}

export function showOthers(open) {
  byId("other-guesses").setAttribute("aria-expanded", open);
  byId("advice").classList.toggle("expanded", open);
}

export function start() {
  byId("other-guesses").onclick = () => showOthers(!byId("advice").classList.contains("expanded"));
  byId("show-figures").onclick = () =>
    setSetting("figures", !setting("figures"), { undoable: false });
}
