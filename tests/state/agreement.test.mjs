// Where JavaScript must act before Python is up, the two give the same answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { today } from "../../static/js/state/days.js";
import { COLLECTIONS } from "../../static/js/state/records.js";
import { isValid } from "../../static/js/state/shapes.js";
import { seeded } from "./tabs.mjs";

function inPython(imports, expression, cases) {
  const script = `import json, sys\n${imports}\nprint(json.dumps([${expression} for case in json.load(sys.stdin.buffer)]))`;
  return JSON.parse(
    execFileSync(process.env.PYTHON, ["-c", script], { input: JSON.stringify(cases) }),
  );
}

const isValidInPython = (cases) =>
  inPython("from puzzle_core.saved.shapes import record_fault", "not record_fault(*case)", cases);

test("a date is valid exactly when the calendar has it", () => {
  const two = (number) => String(number).padStart(2, "0");
  const dates = [1900, 2000, 2024, 2026, 2100].flatMap((year) =>
    Array.from({ length: 14 * 33 }, (_, n) => `${year}-${two(n % 14)}-${two(Math.floor(n / 14))}`),
  );
  const real = dates.map((date) => new Date(date).toJSON()?.startsWith(date) ?? false);
  const cases = dates.map((date) => ["wordle", date, {}]);
  assert.equal(real[dates.indexOf("2026-02-30")], false);
  assert.deepEqual(
    cases.map((each) => isValid(...each)),
    real,
  );
  assert.deepEqual(isValidInPython(cases), real);
});

const ODD = [
  null,
  true,
  0,
  4,
  5.0,
  9,
  "",
  "abcd",
  "ABCD",
  "ab\u00a0cd",
  "ab\u001fcd",
  "\ufeffabcd",
  "abcd\n",
]
  .concat([
    "😀😀😀😀",
    "ab٣cd",
    "2026-02-30",
    "２０２６-01-01",
    "byg-",
    "hints",
    "b,g",
    "abcd,",
    1.5,
    -1,
  ])
  .concat([
    [],
    {},
    ["abcd"],
    [[]],
    [{ word: "", marks: "" }],
    Array(7).fill({ word: "", marks: "" }),
  ]);

function damaged(value, random) {
  if (!value || typeof value !== "object" || random.below(8) === 0) return random.pick(ODD);
  const [copy, key] = [structuredClone(value), random.pick(Object.keys(value))];
  if (!Array.isArray(copy) && random.below(6) === 0) delete copy[key];
  else copy[key] = damaged(copy[key], random);
  return copy;
}

test("both sides accept the same records", () => {
  const sample = JSON.parse(readFileSync("tests/samples/export-v4.json"));
  const whole = COLLECTIONS.flatMap((name) =>
    Object.entries(sample[name] ?? {}).map((pair) => [name, ...pair]),
  );
  const random = seeded(1);
  const cases = Array.from({ length: 4000 }, () => {
    const [collection, id, record] = random.pick(whole);
    const otherId = random.pick([id, id, id, `${id}\n`, id.slice(1), "constructor"]);
    return [collection, otherId, damaged(record, random)];
  });
  const ours = cases.map((each) => isValid(...each));
  assert.ok(whole.every((each) => isValid(...each)));
  assert.ok(ours.filter(Boolean).length > 200 && ours.includes(false));
  const theirs = isValidInPython(cases);
  assert.deepEqual(
    cases.filter((_, n) => ours[n] !== theirs[n]),
    [],
  );
});

for (const zone of ["Pacific/Auckland", "Asia/Kolkata", "Europe/London", "America/Los_Angeles"]) {
  test(`both sides turn the day together in ${zone}, as the clocks change`, () => {
    process.env.TZ = zone;
    const starts = ["2026-03-07", "2026-03-28", "2026-04-04", "2026-10-24", "2026-10-31"].map(
      Date.parse,
    );
    const moments = starts.flatMap((start) =>
      Array.from({ length: 100 }, (_, n) => new Date(start + n * 1_800_000)),
    );
    const cases = moments.flatMap((moment) => [
      ["wordle", moment],
      ["bee", moment],
    ]);
    const imports = "from datetime import datetime\nfrom puzzle_core.base.days import today";
    const theirs = inPython(imports, "today(case[0], datetime.fromisoformat(case[1]))", cases);
    assert.deepEqual(
      cases.map((each) => today(...each)),
      theirs,
    );
  });
}
