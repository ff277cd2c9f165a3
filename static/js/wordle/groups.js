// The words left, sorted by the colours that each would give a guess: one guess, or two side by side.
import { count, counted, el } from "../ui/dom.js";
import { smallRow } from "./tiles.js";

/** @import { ColourGroup as Group } from "../types.js" */
/** @typedef {{ word: string, groups: Group[], came?: string }} Split `came` is the marks that it got. */

const GROUPS_SHOWN = 5;
const WORDS_SHOWN = 6;

/**
 * How many to show: one more takes no more room than the button for it.
 * @param {unknown[]} items
 * @param {number} most
 */
const fitting = (items, most) => (items.length === most + 1 ? most + 1 : most);

/**
 * The first `most` items, and a button that brings the rest.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 * @param {(item: Item) => Node | string} draw
 * @param {(button: Element) => Element} [wrap]
 */
function folded(items, most, draw, wrap = (button) => button) {
  if (items.length <= most) return items.map(draw);
  const onclick = () => {
    const holder = /** @type {HTMLElement} */ (more.parentElement);
    more.replaceWith(...items.slice(most).map(draw));
    holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  };
  const rest = items.length - most;
  const label = most ? `${count(rest)} more` : `Show ${counted(rest, "word")}`;
  const more = wrap(el("button.more", { onclick }, label));
  return [...items.slice(0, most).map(draw), more];
}

/** @param {Split} split */
function column({ word, groups, came }) {
  const size = (/** @type {Group} */ group) => group.words.length;
  const mark = (/** @type {Group} */ group) => (group.marks === came ? ".came" : "");
  const preview = (/** @type {Group} */ group) =>
    Math.min(group.preview, fitting(group.words, WORDS_SHOWN));
  const item = (/** @type {Group} */ group) =>
    el(
      `li${mark(group)}`,
      el(
        "div",
        smallRow({ word, marks: group.marks }),
        el("small", mark(group) ? "yours" : size(group) > 1 && count(size(group))),
      ),
      el(
        "p",
        folded(group.words, preview(group), (each) => `${each} `),
      ),
    );
  // The colours that came stay in view, however far down they rank.
  const listed = groups.filter((group, n) => n < GROUPS_SHOWN || mark(group));
  const rest = groups.filter((group) => !listed.includes(group));
  const shown = fitting(groups, listed.length);
  const largest = Math.max(...groups.map(size));
  return el(
    "div",
    el("p.word", word),
    el("small", `${counted(groups.length, "group")}, largest ${count(largest)}`),
    el(
      "div.strip",
      groups.map((group) => el(`i${mark(group)}`, { "--words": size(group) })),
    ),
    el(
      "ul",
      folded([...listed, ...rest], shown, item, (button) => el("li", button)),
    ),
  );
}

/** @param {Split[]} splits */
export function groupsView(splits) {
  const caption = "The words left, by the colours that each would give. Smaller groups are better.";
  return el("div.groups", el("small", caption), el("div.columns", splits.map(column)));
}

/**
 * A judged guess, beside the better one if there is one.
 * @param {{ word: string, groups: Group[], better: string | null, better_groups: Group[], marks?: string }} judged
 */
export function judgedGroups({ word, groups, better, better_groups: theirs, marks }) {
  const own = { word, groups, came: marks };
  return groupsView(better ? [own, { word: better, groups: theirs }] : [own]);
}
