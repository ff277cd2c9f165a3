import assert from "node:assert/strict";
import { test } from "node:test";
import * as bee from "../../static/js/state/bee.js";
import { setFields } from "../../static/js/state/games.js";
import { emptyState } from "../../static/js/state/records.js";

const YESTERDAY = "2026-03-01";

test("changing the letters loses neither the words nor the center", () => {
  const record = { letters: "ADJOMNW", centre: "o", found: ["moon"] };
  assert.deepEqual(setFields(record, { letters: "AD" }), { ...record, letters: "AD" });
});

test("a hint replaces only the tokens that it names", () => {
  const record = bee.changeOpened({ opened: ["a:1", "b:2"] }, { add: ["a:2"], remove: ["a:1"] });
  assert.deepEqual(record.opened, ["b:2", "a:2"]);
});

test("letters from the history are stored with a hint, and typed ones stay", () => {
  const after = (letters) => bee.changeOpened({ letters, opened: [] }, { letters: "tfimory" });
  assert.deepEqual([after("").letters, after("TMYRIFO").letters], ["tfimory", "TMYRIFO"]);
});

test("official answers are kept under their id, and can be forgotten", () => {
  const puzzle = { date: YESTERDAY, letters: "oadhmnw", answers: "moon", partial: true };
  const id = `${YESTERDAY}/oadhmnw`;
  const kept = bee.keepAnswers(emptyState(), { id, puzzle });
  assert.deepEqual(kept.taught, { [id]: puzzle });
  assert.deepEqual(bee.forget(kept, { collection: "taught", id }).taught, {});
});
