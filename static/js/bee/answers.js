// The answers view: every word by how likely it is to count, with one-tap verdicts.
import { follow } from "../solver/client.js";
import * as undo from "../storage/undo.js";
import { byId, el, fill } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import * as game from "./game.js";

const TIERS = { likely: "Likely", possible: "Possible", "long shot": "Long shots" };
const open = { likely: true, possible: true, "long shot": false };
let explained = null; // the word whose details are open

function verdictButton(word, accepted) {
  const said = accepted ? "accepted" : "rejected";
  const pressed = game.verdictOn(word)?.accepted === accepted;
  const onclick = () => {
    game.judge([word], pressed ? null : accepted);
    const text = `${word.toUpperCase()} ${pressed ? "is no longer marked" : `is marked as ${said}`}.`;
    toast(text, { Undo: () => undo.undo("bee") });
  };
  const label = `The game ${said} ${word}`;
  return el(
    `button.verdict.${said}`,
    { onclick, title: label, "aria-label": label, "aria-pressed": pressed, "data-key": label },
    accepted ? "✓" : "✕",
  );
}

function details({ word, reason }) {
  const meaning = el("p", { "aria-live": "polite" });
  const write = (text) => fill(meaning, text);
  follow("bee.define", { word }, { onResult: write, onRefusal: write });
  return el("div.details", meaning, el("p.muted", reason));
}

function item(entry, redraw) {
  const { word, points, pangram, chance, found } = entry;
  const onclick = () => {
    explained = explained === word ? null : word;
    redraw();
  };
  return el(
    pangram ? "li.pangram" : "li",
    el(
      "button.entry",
      { onclick, "aria-expanded": explained === word, "data-key": word },
      el("span.word", word),
      pangram && el("span.badge", "★ pangram"),
      found && el("span.badge.quiet", "found"),
      el("small", `${points} pt · ${chance}`),
    ),
    verdictButton(word, true),
    verdictButton(word, false),
    explained === word && details(entry),
  );
}

export function draw(words) {
  const redraw = () => draw(words);
  const section = ([tier, title]) => {
    const entries = words.filter((entry) => entry.tier === tier);
    const ontoggle = ({ target }) => {
      open[tier] = target.open;
    };
    return (
      entries.length > 0 &&
      el(
        "details.tier",
        { open: open[tier] ? "" : null, ontoggle, "data-tier": tier },
        el("summary", { "data-key": tier }, title, " ", el("span.muted", entries.length)),
        el(
          "ul",
          entries.map((entry) => item(entry, redraw)),
        ),
      )
    );
  };
  fill(byId("tiers"), Object.entries(TIERS).map(section));
}
