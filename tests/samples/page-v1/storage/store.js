// What the person entered, in sections. A section is replaced whole, never changed in place.
import { DEFAULTS } from "../constants.js";
import * as disk from "./disk.js";

const sections = { ...DEFAULTS };
const unsaved = new Set(); // storage refused these: this tab has the only copy
const unread = new Set(); // what is stored for these could not be moved aside
let guest = {}; // a shared game, shown in place of the person's own and never saved
const listeners = [];
let report = () => {};

function load(name) {
  try {
    const { section, fault } = disk.read(name);
    unread.delete(name);
    if (fault) report({ aside: fault });
    if (!section || unsaved.has(name)) return;
    if (JSON.stringify(section) !== JSON.stringify(sections[name])) sections[name] = section;
  } catch {
    unread.add(name);
  }
}

function save(name) {
  try {
    if (unread.has(name)) throw new Error("unread");
    disk.write(name, sections[name]);
    unsaved.delete(name);
  } catch {
    unsaved.add(name);
  }
  report({ unsaved: unsaved.size > 0 });
}

function announce(names) {
  for (const listener of listeners) {
    if (names.some((name) => listener.names.includes(name))) listener.callback();
  }
}

/** `rescued` holds sections that could not be saved before the page was reloaded. */
export function open(rescued, onTrouble) {
  report = onTrouble;
  for (const name of Object.keys(DEFAULTS)) load(name);
  for (const [name, section] of Object.entries(rescued)) {
    sections[name] = section;
    save(name);
  }
  addEventListener("storage", ({ key }) => {
    const name = disk.sectionOf(key);
    if (!name) return;
    load(name);
    announce([name]);
  });
}

export const get = (name) => guest[name] ?? sections[name];
export const own = () => ({ ...sections });
export const isGuest = (name) => name in guest;

export function unsavedSections() {
  return Object.fromEntries([...unsaved].map((name) => [name, sections[name]]));
}

export function retrySaving() {
  for (const name of [...unsaved]) {
    load(name);
    save(name);
  }
}

/** `change` gives the fields to replace. It starts from what is stored now: tabs share that. */
export function update(name, change) {
  if (isGuest(name)) {
    guest[name] = { ...guest[name], ...change(guest[name]) };
  } else {
    load(name);
    sections[name] = { ...sections[name], ...change(sections[name]) };
    save(name);
  }
  announce([name]);
}

export const set = (name, fields) => update(name, () => fields);

export function showGuest(shared) {
  const names = [...Object.keys(guest), ...Object.keys(shared)];
  guest = { ...shared };
  announce(names);
}

export function subscribe(names, callback) {
  listeners.push({ names, callback });
}
