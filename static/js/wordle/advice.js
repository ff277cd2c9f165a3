// The best next guesses.
import { cancel, follow } from "../solver/client.js";
import * as store from "../storage/store.js";
import { byId, el, fill, say } from "../ui/dom.js";
import * as game from "./game.js";
import { playWord } from "./typing.js";

export function play(word) {
  playWord(word);
  byId("board").focus({ preventScroll: true });
  byId("board").scrollIntoView({ block: "nearest" });
}

function splitPicture({ split, groups }) {
  const bars = split.map((share) => el("i", { "--share": Math.sqrt(share) }));
  const label = `Splits the words into ${groups} groups`;
  return el("span.split", { role: "img", "aria-label": label, title: label }, bars);
}

export function suggestionButton(suggestion) {
  const { word, labels, figures } = suggestion;
  const badges = labels.map((label) => el("span.badge", label));
  return el(
    "button.suggestion",
    { onclick: () => play(word), "data-key": word },
    el("span.head", el("span.word", word), badges),
    el("span.expected", el("b", suggestion.expected_guesses.toFixed(2)), " guesses"),
    el("span.figures", figures.join(" · ")),
    splitPicture(suggestion),
  );
}

function show({ suggestions }, final) {
  fill(
    byId("suggestions"),
    suggestions.map((suggestion) => el("li", suggestionButton(suggestion))),
  );
  const word = suggestions[0]?.word;
  const quick = { onclick: () => play(word), "data-key": "quick" };
  fill(byId("quick-play"), word && el("button.button.primary", quick, "Play ", el("b", word)));
  byId("advice").setAttribute("aria-busy", !final);
  byId("advice").classList.remove("stale");
  if (final) {
    byId("advice-progress").hidden = true;
    say(byId("advice-spoken"), word ? `Suggested guess: ${word}.` : "");
  }
}

export function clear() {
  cancel("wordle.advise");
  show({ suggestions: [] }, true);
}

export function refresh() {
  const progress = byId("advice-progress");
  byId("advice").setAttribute("aria-busy", true);
  byId("advice").classList.add("stale");
  fill(byId("quick-play"));
  follow(
    "wordle.advise",
    { game: game.asked(), opener: store.get("settings").opener },
    {
      remember: true,
      onResult: (result) => show(result, true),
      onRefusal: clear,
      onProgress(fraction, soFar) {
        if (soFar) show(soFar, false);
        progress.hidden = false;
        progress.value = fraction;
      },
    },
  );
}
