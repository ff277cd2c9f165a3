// Points, rank, and the words found so far.
import { byId, count, counted, el, fill, say } from "../ui/dom.js";
import * as game from "./game.js";

export function draw({ progress, found }) {
  const { totals, ranks, exact } = progress;
  const scored = progress.found.points;
  const share = (points) => Math.min(1, points / Math.max(1, totals.points));
  const figures = ["word", "point", "pangram"].map((noun) => counted(totals[`${noun}s`], noun));
  say(byId("bee-totals"), `${exact ? "Official" : "Estimated"}: ${figures.join(", ")}.`);
  say(byId("rank"), `${progress.rank} · ${counted(scored, "point")}`);
  say(byId("outlook"), progress.outlook);
  Object.assign(byId("rank-bar"), { max: Math.max(1, totals.points), value: scored });
  byId("genius-mark").style.setProperty("--share", share(ranks.Genius));
  say(byId("ranks-title"), exact ? "Ranks" : "Ranks (estimates)");
  fill(
    byId("ranks"),
    Object.entries(ranks).map(([name, points]) =>
      el("div", el("dt", name), el("dd", count(points))),
    ),
  );
  byId("found-box").hidden = found.length === 0;
  say(byId("found-title"), `Found ${counted(found.length, "word")}`);
  fill(byId("found-list"), found.toSorted().map(foundChip));
}

function foundChip(word) {
  const attributes = { onclick: () => game.removeFound(word), "aria-label": `Remove ${word}` };
  return el("li", el("button.chip", attributes, el("span.word", word), el("small", "✕")));
}
