import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import * as wordle from "../../static/js/state/wordle.js";
import { fold, press, resumed } from "../../static/js/state/wordle-typing.js";
import { seeded } from "./tabs.mjs";

const RULES = { length: 5, rows: 6 };
const WORDS = "about black buggy byway crane decay early gypsy ghost slate xenon yacht".split(" ");
const KEYS = { "⏎": "Enter", "⌫": "Backspace" };

const rowsOf = (text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((row) => ({ word: row.split(":")[0], marks: row.split(":")[1] ?? "" }));
const textOf = (rows) =>
  rows.map(({ word, marks }) => (marks ? `${word}:${marks}` : word)).join(" ");
const changed = (change, rows, args) =>
  textOf(change({ rows: rowsOf(rows) }, { ...RULES, ...args }).rows);

/** Upper-case letters are taps on the on-screen keyboard. */
function typed(keys, { on = "", known = [], rules = RULES } = {}) {
  const words = { ...rules, isWord: (word) => known.includes(word) };
  const start = resumed(null, rowsOf(on));
  return textOf(
    [...keys].reduce((typing, key) => press(typing, KEYS[key] ?? key, words), start).rows,
  );
}

for (const [keys, board, on] of [
  ["crane", "crane"],
  ["crane⏎ybgbb", "crane:ybgbb"],
  ["cuminybbbg⌫b", "cumin:ybbbb"],
  ["cuminybbbg⏎⌫b", "cumin:ybbbb"],
  [`cuminybbbg${"⌫".repeat(10)}decay`, "decay"],
  ["⌫⌫⌫⌫⌫decay", "cumin:ybbbg decay", "cumin:ybbbg de"],
  ["⌫n", "cumin", "cumim"],
  ["⌫in", "cumin:ybbbg", "cumm:ybbbg"],
  ["cumin#black", "cumin:ybbbb black"],
  ["cuminydecay", "cumin:ybbbb decay"],
  ["cuminybbbbblack", "cumin:ybbbb black"],
  ["cuminy⏎about", "cumin:ybbbb about"],
  ["cranebyway⏎gybed", "crane byway gybed"],
  ["FROSTB", "frost b"],
  ["FROSTG", "frost g"],
  ["frost/////cuminybx-.decay00110gho", "frost:bbbbb cumin:ybbbb decay:bbyyb gho"],
  ["cr#a⌫", "cr"],
  ["#+", "crane:ygbbb", "crane:bbbbb"],
  ["by", "crane:bbbbb by", "crane:bbbbb"],
  ["crane+++++slate", "crane:ggggg"],
  ["brinx⌫y", "briny:bbybb :ggggg", ":bbybb :ggggg"],
  ["b⌫black", "frost:bbbbb black:ggggg", "frost:bbbbb :ggggg"],
]) {
  test(`typing ${keys}`, () => assert.equal(typed(keys, { on }), board));
}

test("once the words are known, any marks and any next word are read as they were meant", () => {
  const { pick } = seeded(4);
  for (let round = 0; round < 2000; round += 1) {
    const word = pick(WORDS);
    // With fewer keys than tiles: the first five mark keys after a word are always its marks.
    const most = 5 - word.match(/^[bgxy]*/)[0].length;
    const marks = Array.from({ length: pick([0, 1, 2, 3, 4].slice(0, most).concat(5)) }, () =>
      pick("byy"),
    );
    const first = marks.length > 0 ? `cumin:${marks.join("").padEnd(5, "b")}` : "cumin";
    assert.equal(typed(`cumin${marks.join("")}${word}`, { known: WORDS }), `${first} ${word}`);
  }
});

test("Backspace takes back exactly the last key that did anything", () => {
  const { pick } = seeded(9);
  const words = RULES;
  let typing = resumed(null, []);
  for (let step = 0; step < 3000; step += 1) {
    const next = press(typing, pick("abgyGl#/+"), words);
    if (next !== typing) assert.deepEqual(press(next, "Backspace", words).rows, typing.rows);
    assert.ok(next.rows.length <= 6);
    typing = step % 80 ? next : resumed(null, []);
  }
});

test("a first tap makes a tile yellow and colours the rest of its row", () => {
  assert.equal(changed(wordle.colourRow, "crane", { index: 0, place: 1 }), "crane:bybbb");
  assert.equal(changed(wordle.colourRow, "crane:bybbb", { index: 0, place: 1 }), "crane:bgbbb");
  assert.equal(changed(wordle.colourRow, "crane:b-gbb", { index: 0 }), "crane:bbgbb");
});

test("one tap is yellow and two are green, whatever colour a tile came with", () => {
  const rows = rowsOf("crane:bgybb");
  const table = { once: [{}, { r: "g" }, { a: "y" }, { c: "b" }, {}], repeated: [] };
  const known = { ...RULES, settled: { rows, tables: [null, table] } };
  for (const marks of ["", "bgybb"]) {
    for (const place of [1, 2, 3]) {
      let game = { rows: [...rows, { word: "track", marks }] };
      const seen = [true, false, false].map((isFirstTap) => {
        game = wordle.colourRow(game, { index: 1, place, isFirstTap, ...known });
        return game.rows[1].marks[place];
      });
      assert.equal(seen.join(""), "ygb");
    }
  }
  const args = { index: 0, place: 1, isFirstTap: true };
  assert.equal(changed(wordle.colourRow, "crane:bybbb", args), "crane:bgbbb");
});

test("a key is folded as Python folds it", () => {
  assert.equal([..."ΣςİIı"].map((key) => fold(key, true)).join(""), "σσiıı");
  assert.equal(fold("I", false), "i");
});

test("the rules say how many rows can be typed", () => {
  for (const rows of [1, 6, 15]) {
    const board = typed("crane/////".repeat(16), { rules: { length: 5, rows } });
    assert.equal(board.split(" ").length, rows);
  }
});

test("a tile that comes pre-coloured has the colour that the game gives it", () => {
  const script = `
import json, random
from puzzle_core.base.plain import plain
from puzzle_core.wordle.coach.settled import settled_by
from puzzle_core.wordle.rules import Row, score
rng = random.Random(1)
games = [["".join(rng.choices("abcdefg", k=5)) for _ in range(4)] for _ in range(500)]
boards = [[Row(word, score(word, answer)) for word in words] for answer, *words in games]
boards.append([Row("crane", "bgybb"), Row("moist", "bbbby"), Row("trail", "")])
print(json.dumps(plain([[rows, [settled_by(rows[:n], 5) for n in range(3)]] for rows in boards])))`;
  const boards = JSON.parse(execFileSync(process.env.PYTHON, ["-c", script]));
  const shown = ([first, second, last], tables, rows = [first, second]) =>
    wordle.shownMarks([first, second, { ...last, marks: "" }], 2, {
      length: 5,
      settled: { rows, tables },
    });
  const trail = boards.pop();
  assert.deepEqual(shown(...trail), ["", "g", "y", "b", ""]);
  assert.equal(shown(...trail, rowsOf("crane:bbbbb moist:bbbby")).join(""), "");
  const seen = new Set();
  for (const [rows, tables] of boards) {
    shown(rows, tables).forEach((mark, place) => {
      assert.ok(mark === "" || mark === rows[2].marks[place]);
      seen.add(mark);
    });
  }
  assert.equal(seen.size, 4);
});

test("a word that is offered fills the open row", () => {
  const play = (rows) => changed(wordle.playWord, rows, { word: "slate" });
  assert.equal(play("crane:bbbbb cu:ybbbb"), "crane:bbbbb slate");
  assert.equal(play(":bbybb"), "slate:bbybb");
  assert.equal(play("crane:ggggg"), "crane:ggggg");
});

test("a repair leaves a row alone that holds another word by now", () => {
  const edits = [{ row: 1, word: "title", marks: "yybyg" }];
  assert.equal(changed(wordle.applyRepair, "title:byyyg", { edits }), "title:yybyg");
  assert.equal(changed(wordle.applyRepair, "crane:bbbbb", { edits }), "crane:bbbbb");
});
