import assert from "node:assert/strict";
import { test } from "node:test";
import * as bee from "../../static/js/state/bee.js";
import { editGame, openId } from "../../static/js/state/games.js";
import { emptyState, get, put } from "../../static/js/state/records.js";

const [YESTERDAY, TODAY] = ["2026-03-01", "2026-03-02"];
const SEVEN = ["moon", "wood", "woman", "hood", "doom", "down", "nomad"];

function playing(record, id = TODAY) {
  const viewing = put(put(emptyState(), "view", "beeDay", TODAY), "view", "bee", id);
  return put(viewing, "bee", id, record);
}

const edit = (state, change, args) => editGame(state, { game: "bee", change, args });
const open = (state) => get(state, "bee", openId(state, "bee"));

test("mending the letters, by typing or by the Hints, loses no word", () => {
  const state = edit(playing({ letters: "OADHMNV" }), bee.addFound, { words: SEVEN });
  const typed = edit(state, bee.setLetters, { letters: "OADHMNW" });
  const pasted = bee.placeHints(state, { id: TODAY, text: "HINTS", letters: "oadhmnw" });
  assert.deepEqual([open(typed).found, open(pasted).found], [SEVEN, SEVEN]);
  assert.deepEqual([open(pasted).letters, open(pasted).centre], ["oadhmnw", "o"]);
});

test("the centre stays while the letters are retyped", () => {
  let state = edit(playing({ letters: "ADJOMNW" }), bee.setCentre, { centre: "o" });
  for (const letters of ["ADJO", "ADJ", "AD", "ADH", "ADHOMNW"]) {
    state = edit(state, bee.setLetters, { letters });
  }
  assert.equal(open(state).centre, "o");
});

test("found words and verdicts never undo each other", () => {
  const state = playing({ letters: "oadhmnw", found: SEVEN });
  for (const accepted of [true, false, null]) {
    const marked = bee.mark(state, { words: ["moon"], accepted, date: TODAY });
    assert.deepEqual(open(marked).found, SEVEN);
    assert.equal(get(marked, "verdicts", "moon")?.accepted ?? null, accepted);
    assert.equal(edit(marked, bee.removeFound, { words: ["moon"] }).verdicts, marked.verdicts);
  }
  assert.deepEqual(edit(state, bee.addFound, { words: ["moon", "mood"] }).verdicts, {});
});

test("a word is found once, however often it is added", () => {
  const record = bee.addFound({ found: ["moon"] }, { words: ["mood", "moon", "mood"] });
  assert.deepEqual(record.found, ["moon", "mood"]);
});

test("vouching for a word and taking it back change both the game and the verdict", () => {
  const args = { word: "constructor", date: TODAY };
  const vouched = bee.vouchFor(playing({ letters: "ocnstru" }), args);
  const back = bee.takeBack(vouched, args);
  const seen = (state) => [open(state).found, get(state, "verdicts", "constructor").accepted];
  assert.deepEqual(seen(vouched), [["constructor"], true]);
  assert.deepEqual(seen(back), [[], false]);
});

test("a reinstated word loses both its verdict and its token", () => {
  const ruledOut = playing({ letters: "oadhmnw", opened: ["a:no", "a:2"] });
  const marked = bee.mark(ruledOut, { words: ["moon"], accepted: false, date: TODAY });
  const after = bee.reinstate(marked, { word: "moon", tokens: { remove: ["a:no"] } });
  assert.deepEqual([after.verdicts, open(after).opened], [{}, ["a:2"]]);
});

test("a rung replaces only the tokens that it names", () => {
  const record = bee.changeOpened({ opened: ["a:1", "b:2"] }, { add: ["a:2"], remove: ["a:1"] });
  assert.deepEqual(record.opened, ["b:2", "a:2"]);
});

test("another puzzle's letters or Hints leave yesterday's game as it was", () => {
  const played = { letters: "adhomnw", centre: "o", found: SEVEN, hints: "OLD" };
  const state = playing(played, YESTERDAY);
  const retyped = edit(state, bee.setLetters, { letters: "tmyrifo" });
  const before = { letters: "adhomnw", centre: "o" };
  for (const after of [
    bee.splitOff(retyped, { before, date: TODAY }),
    bee.placeHints(state, { id: TODAY, text: "NEW", letters: "tmyrifo" }),
    bee.placeHints(state, { id: null, date: TODAY, text: "NEW", letters: "tmyrifo" }),
  ]) {
    assert.deepEqual(after.bee[YESTERDAY], played);
    assert.deepEqual([openId(after, "bee"), open(after).letters], [TODAY, "tmyrifo"]);
    assert.deepEqual(open(after).found, []);
  }
});

test("official answers are kept under their id, and can be forgotten", () => {
  const puzzle = { date: YESTERDAY, letters: "oadhmnw", answers: "moon", through: "moon" };
  const id = `${YESTERDAY}/oadhmnw`;
  const kept = bee.keepAnswers(emptyState(), { id, puzzle });
  assert.deepEqual(kept.taught, { [id]: puzzle });
  assert.deepEqual(bee.forget(kept, { collection: "taught", id }).taught, {});
});
