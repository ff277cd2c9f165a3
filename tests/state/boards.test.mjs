import assert from "node:assert/strict";
import { test } from "node:test";
import * as boards from "../../static/js/state/boards.js";
import { withRow } from "../../static/js/state/wordle.js";
import { seeded } from "./tabs.mjs";

const rulesFor = (count) => ({ length: 5, rows: 9, boards: count });
const rowsOf = (text) =>
  text.split(" ").map((row) => ({ word: row.split(":")[0], marks: row.split(":")[1] ?? "" }));
const color = (rows, index, board, marks, rules) =>
  boards.changeBoard(rows, board, (own) => withRow(own, index, { marks }), rules);

for (const [text, waiting] of [
  ["crane", [0, 1, 2, 3]],
  ["cran", []],
  ["crane:bbbbb,-,-,", [1, 2]],
  ["crane:,,,", []],
  ["crane:bbbbb,-,-, slate", [0, 1, 2]],
  ["crane:,,, slate", [0, 1, 2, 3]],
  ["crane:bbbbb,ggggg,,bybbb slate", [0, 3]],
  ["crane:ggggg,,, slate", [1, 2, 3]],
]) {
  test(`which boards wait after ${text}`, () => {
    const rows = rowsOf(text);
    assert.deepEqual(boards.waitingAt(rows, rows.length - 1, rulesFor(4)), waiting);
  });
}

for (const count of [1, 2, 4, 8]) {
  test(`on ${count} boards, coloring one changes nothing of the others`, () => {
    const [{ pick }, rules] = [seeded(count), rulesFor(count)];
    for (let round = 0; round < 200; round += 1) {
      let [rows, waiting] = [rowsOf("crane"), boards.everyBoard(rules)];
      const given = waiting.map(() => "bbbbb");
      for (let taps = pick([1, 2, 5]); taps > 0; taps -= 1) {
        const board = pick(boards.everyBoard(rules));
        given[board] = pick(["ybbbb", "bgbyb"]);
        rows = color(rows, 0, board, given[board], rules);
        waiting = waiting.filter((other) => other !== board);
        assert.deepEqual(boards.waitingAt(rows, 0, rules), waiting);
      }
      assert.equal(boards.finishRow(rows, 0, () => rules, rules)[0].marks, given.join(","));
      const seen = given.map((marks, board) => (waiting.includes(board) ? "" : marks));
      assert.equal(boards.leaveUnseen(rows, 0, rules)[0].marks, seen.join(","));
    }
  });

  test(`on ${count} boards, a row whose only colors are taken back is as it was`, () => {
    const [rows, rules] = [rowsOf("crane"), rulesFor(count)];
    assert.deepEqual(color(color(rows, 0, 0, "ybbbb", rules), 0, 0, "", rules), rows);
  });
}
