import assert from "node:assert/strict";
import { test } from "node:test";
import { dropEntry, landsBeside, moveEntry } from "../../static/js/state/journal.js";
import { emptyState } from "../../static/js/state/records.js";

const [FREE, FIRST, SECOND, TODAY] = ["2024-03-01", "2024-03-02", "2024-03-03", "2024-03-10"];
const won = (word) => ({ rows: [{ word, marks: "ggggg" }] });
const journal = {
  ...emptyState(),
  view: { wordleDay: TODAY },
  wordle: { [FIRST]: won("whack"), [SECOND]: won("abbey") },
  wins: { "/cigar": { date: "", word: "cigar" } },
};
const first = { collection: "wordle", id: FIRST };

test("a game moves to a free day, and the page stays where it was", () => {
  const moved = moveEntry(journal, { ...first, date: FREE });
  assert.deepEqual(moved.wordle, { [FREE]: won("whack"), [SECOND]: won("abbey") });
  assert.deepEqual(moved.view, journal.view);
  assert.equal(landsBeside(journal, { ...first, date: FREE }), false);
});

test("a game never replaces another", () => {
  const moved = moveEntry(journal, { ...first, date: SECOND });
  assert.deepEqual(moved.wordle, {
    [SECOND]: won("abbey"),
    [`${SECOND}/standard.1`]: won("whack"),
  });
  assert.equal(landsBeside(journal, { ...first, date: SECOND }), true);
});

test("the page follows the open game", () => {
  const open = { ...journal, view: { ...journal.view, wordle: FIRST } };
  assert.equal(moveEntry(open, { ...first, date: FREE }).view.wordle, FREE);
});

test("a move to the same day, or of what another tab deleted, changes nothing", () => {
  assert.deepEqual(moveEntry(journal, { ...first, date: FIRST }), journal);
  assert.equal(moveEntry(journal, { collection: "wordle", id: FREE, date: TODAY }), journal);
  assert.equal(moveEntry(journal, { collection: "wins", id: "/abbey", date: TODAY }), journal);
});

test("a win can be dated, and deleted", () => {
  const win = { collection: "wins", id: "/cigar" };
  const dated = moveEntry(journal, { ...win, date: FREE });
  assert.deepEqual(dated.wins, { [`${FREE}/cigar`]: { date: FREE, word: "cigar" } });
  assert.deepEqual(dropEntry(journal, win).wins, {});
});
