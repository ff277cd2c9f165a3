// Format 3's records move under the current keys before Python is up.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createDisk } from "../../static/js/state/disk.js";
import { browser, DAY } from "./tabs.mjs";

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));
const ofFormat = (version, items) =>
  Object.keys(items).filter((key) => key.startsWith(`word-nudge:${version}:`));

for (const version of [3, 4]) {
  test(`storage of format ${version} opens whole, again and again, with no room to spare`, () => {
    const shared = browser(sample(`storage-v${version}`));
    shared.room = shared.used();
    const { format, version: _, view, ...collections } = sample(`export-v${version}`);
    for (const tab of [shared.open(), shared.open()]) {
      for (const [name, records] of Object.entries(collections))
        assert.deepEqual(tab.state()[name], records);
      assert.deepEqual(ofFormat(3, shared.items), []);
    }
  });
}

test("what needs merging, or a new meaning, is left for Python", () => {
  const left = {
    [`word-nudge:3:bee:${DAY}`]: '{"found":["trot"]}',
    [`word-nudge:3:dordle:${DAY}`]: '{"rows":[{"word":"crane","marks":","}]}',
  };
  const same = { "word-nudge:3:settings:hard": "true", "word-nudge:4:settings:hard": "true" };
  const shared = browser({ ...left, ...same, [`word-nudge:4:bee:${DAY}`]: '{"found":["foot"]}' });
  assert.deepEqual(shared.open().game("bee").found, ["foot"]);
  assert.deepEqual(ofFormat(3, shared.items), Object.keys(left));
});

test("storage that takes no new key keeps every old one", () => {
  const items = sample("storage-v3");
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (key.includes(":4:")) throw new Error("refused");
      items[key] = text;
    },
  };
  createDisk(() => new Proxy(items, { get: (_, name) => methods[name] })).adoptFormat3();
  assert.deepEqual(items, sample("storage-v3"));
});
