import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { beginGame, openId } from "../../static/js/state/games.js";
import { emptyState, get, put } from "../../static/js/state/records.js";
import * as wordle from "../../static/js/state/wordle.js";
import { applyPaste, planPaste } from "../../static/js/state/wordle-paste.js";
import { press, resumed } from "../../static/js/state/wordle-typing.js";
import { seeded } from "./tabs.mjs";

const DAY = "2024-03-15";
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
  textOf(change({ rows: rowsOf(rows) }, { length: 5, ...args }).rows);

/** Upper-case letters are taps on the on-screen keyboard. */
function typed(keys, { on = "", known = [] } = {}) {
  const words = { length: 5, isWord: (word) => known.includes(word) };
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
  ["⌫⌫⌫⌫⌫decay", "decay", "cumin:ybbbg"],
  ["⌫n", "cumin:ybbbg", "cumim:ybbbg"],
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
  const words = { length: 5 };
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

const playing = (rows) =>
  put(put(emptyState(), "view", "wordleDay", DAY), "wordle", DAY, { rows: rowsOf(rows) });
const result = (date) => ({ rows: rowsOf(":bbbbb :ggggg"), hard: true, date, shared: true });
const boards = (state) =>
  Object.fromEntries(
    Object.keys(state.wordle).map((id) => [id, textOf(get(state, "wordle", id).rows)]),
  );
const pasted = (rows, paste) => boards(applyPaste(playing(rows), { paste }));

test("typed guesses take the colours of a shared result", () => {
  const game = "frost:bbbbb whack:ggggg";
  for (const rows of ["frost whack", "frost:bbbby whack", game]) {
    for (const date of [DAY, null]) assert.deepEqual(pasted(rows, result(date)), { [DAY]: game });
  }
  assert.deepEqual(pasted("frost whack", result("2024-03-01")), { "2024-03-01": game });
  assert.equal(applyPaste(playing(""), { paste: result(DAY) }).wordle[DAY].hard, true);
});

test("a result says so if it replaces colours", () => {
  assert.match(planPaste(playing("frost:bbbby"), result(DAY)).say, /replaced/);
  assert.doesNotMatch(planPaste(playing("frost:bbbbb whack"), result(DAY)).say, /replaced/);
});

test("a result of another game leaves the person's own alone", () => {
  const won = "frost:bbybb whack:ggggg";
  const waiting = ":bbbbb :ggggg";
  assert.deepEqual(pasted(won, result(DAY)), { [DAY]: won, [`${DAY}/standard.1`]: waiting });
  assert.deepEqual(pasted("frost:bbbbb", result("2024-03-01")), {
    [DAY]: "frost:bbbbb",
    "2024-03-01": waiting,
  });
  const record = { rows: rowsOf("frost:bbbbb") };
  const example = beginGame(playing(""), { game: "wordle", date: DAY, copy: "example", record });
  const after = applyPaste(example, { paste: result(DAY) });
  assert.equal(boards(after)[openId(after, "wordle")], waiting);
});

test("other pastes continue the game, and say so if they replace any of it", () => {
  const plan = (rows, text) => planPaste(playing(rows), { rows: rowsOf(text) });
  const board = (rows, text) => boards(plan(rows, text).state)[DAY];
  assert.equal(board("frost:bbbbb", "cumin:ybbbb"), "frost:bbbbb cumin:ybbbb");
  assert.equal(board("frost cumin", ":bbbbb :ybbbb"), "frost:bbbbb cumin:ybbbb");
  assert.equal(board("frost", "frost:bbbbb"), "frost:bbbbb");
  assert.equal(board(":bbbbb :ybbbb", "frost cumin"), "frost:bbbbb cumin:ybbbb");
  assert.equal(plan("frost:bbbbb", "frost:bbbbb cumin:ybbbb").say, "");
  assert.match(plan("crane:bbbbb", "frost:bbbbb cumin:ybbbb").say, /replaced/);
  assert.equal(plan("frost:bbbbb ".repeat(6), "cumin:ybbbb").state, null);
});
