// Tabs of one browser, with no browser: stores on one storage, whose events can be held back.
import { createDisk, placeOf } from "../../static/js/state/disk.js";
import { editGame, openGame, openId, turnDay } from "../../static/js/state/games.js";
import { GAMES } from "../../static/js/state/ids.js";
import { get } from "../../static/js/state/records.js";
import { createStore } from "../../static/js/state/store.js";

export const DAY = "2026-12-20";

export function browser(items = {}) {
  const tabs = [];
  const shared = { items, room: Number.POSITIVE_INFINITY };
  const used = () => Object.entries(items).flat().join("").length;

  function open(rescued) {
    const inbox = [];
    const tell = (key) => {
      for (const tab of tabs) if (tab.inbox !== inbox) tab.inbox.push(key);
    };
    const methods = {
      getItem: (key) => items[key] ?? null,
      setItem(key, text) {
        const growth = text.length - (items[key]?.length ?? -key.length);
        if (growth > 0 && used() + growth > shared.room) throw new Error("full");
        items[key] = text;
        tell(key);
      },
      removeItem(key) {
        delete items[key];
        tell(key);
      },
    };
    const disk = createDisk(() => new Proxy(items, { get: (_, name) => methods[name] }));
    const store = createStore(disk);
    disk.adoptFormat3();
    store.open(rescued);
    store.notice(disk.places());
    for (const game of GAMES) store.commit(turnDay, { game, date: DAY, moveOn: true });
    store.commit(openGame, { game: "wordle", id: openId(store.state(), "wordle") });
    const tab = {
      ...store,
      inbox,
      hear: () => store.notice(inbox.splice(0).map(placeOf).filter(Boolean)),
      edit: (game, change, options) => store.commit(editGame, { game, change }, options),
      game: (game, id = DAY) => get(store.state(), game, id),
    };
    tabs.push(tab);
    return tab;
  }
  return Object.assign(shared, { open, used });
}

/** The same numbers on every run. */
export function seeded(seed) {
  let value = seed;
  const below = (limit) => {
    value = (Math.imul(value, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((value / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}
