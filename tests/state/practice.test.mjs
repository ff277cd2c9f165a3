import assert from "node:assert/strict";
import { test } from "node:test";
import { openId } from "../../static/js/state/games.js";
import * as practice from "../../static/js/state/practice.js";
import { emptyState, put } from "../../static/js/state/records.js";
import { playWord } from "../../static/js/state/wordle.js";
import { DAY, seeded } from "./tabs.mjs";

const RULES = { length: 5, rows: 6, boards: 1 };
const CRANE = { word: "crane", marks: "bbgbb" };

test("keys change only the word that has no colours, and never overfill it", () => {
  const { pick } = seeded(2);
  let [record, word] = [{ rows: [CRANE] }, ""];
  for (let step = 0; step < 500; step += 1) {
    const key = pick(["b", "g", "Backspace", "Backspace"]);
    record = practice.typeKey(record, { key, ...RULES });
    word = key === "Backspace" ? word.slice(0, -1) : (word + key).slice(0, 5);
    assert.deepEqual(record.rows, word ? [CRANE, { word, marks: "" }] : [CRANE]);
  }
  for (const rows of [Array(6).fill(CRANE), [{ word: "crane", marks: "ggggg" }]])
    assert.deepEqual(practice.typeKey({ rows }, { key: "a", ...RULES }).rows, rows);
});

test("colours go only to the word that they are for, which an offered word replaces", () => {
  const typed = { hidden: "00", rows: [CRANE, { word: "slate", marks: "" }] };
  const guess = { index: 1, word: "slate", marks: "bbgbb" };
  assert.equal(practice.colourGuess(typed, guess).rows[1].marks, "bbgbb");
  const replaced = playWord(typed, { word: "whack", ...RULES });
  assert.deepEqual(practice.colourGuess(replaced, guess).rows, [
    CRANE,
    { word: "whack", marks: "" },
  ]);
});

test("new practice opens its first game, drops those that it replaces, and leaves the day's alone", () => {
  const id = (number) => `${DAY}/standard.practice${number}`;
  const begin = (state, hidden, replaced) =>
    practice.beginPractice(state, {
      kind: "wordle",
      words: "standard",
      records: hidden.map((each) => ({ hidden: each })),
      replaced_ids: replaced,
    });
  const first = begin(put(emptyState(), "view", "wordleDay", DAY), ["01"], []);
  const next = begin(first, ["02", "03"], [id(1)]);
  assert.deepEqual(next.wordle, { [id(2)]: { hidden: "02" }, [id(3)]: { hidden: "03" } });
  assert.equal(openId(next, "wordle"), id(2));
});
