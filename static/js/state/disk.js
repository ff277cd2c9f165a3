// One key of a Storage for each record. It never overwrites what it could not read.
//
// The keys are not those of older formats, whose open tabs remove what they cannot read.
import { FORMAT, FORMAT_VERSION } from "../constants.js";
import { isValid } from "./shapes.js";

const PREFIX = `${FORMAT}:${FORMAT_VERSION}:`;
const FORMAT_3 = `${FORMAT}:3:`;
export const ASIDE = `${FORMAT}:aside:`;
export const SCRATCH = `${FORMAT}:scratch:`; // caches, which are deleted when space is short

export const keyOf = ({ collection, id }) => `${PREFIX}${collection}:${id}`;

export function placeOf(key) {
  const colon = key.indexOf(":", PREFIX.length);
  if (!key.startsWith(PREFIX) || colon < 0) return null;
  return { collection: key.slice(PREFIX.length, colon), id: key.slice(colon + 1) };
}

/** `storage` is a function, since even asking for localStorage throws where it is blocked. */
export function createDisk(storage, onAside = () => {}) {
  let isFull = false;

  /** @param {string} prefix */
  function keys(prefix) {
    try {
      return Object.keys(storage()).filter((key) => key.startsWith(prefix));
    } catch {
      return []; // blocked storage holds nothing
    }
  }

  const places = () => keys(PREFIX).map(placeOf).filter(Boolean);
  const texts = (prefix) => Object.fromEntries(keys(prefix).map((k) => [k, storage().getItem(k)]));

  function setAside(key, text) {
    storage().setItem(`${ASIDE}${key.slice(FORMAT.length + 1)}:${Date.now()}`, text);
    storage().removeItem(key);
    onAside();
  }

  /** The record, or null. Each of these throws if storage fails. */
  function read(place) {
    const text = storage().getItem(keyOf(place));
    if (text === null) return null;
    try {
      const record = JSON.parse(text);
      if (isValid(place.collection, place.id, record)) return record;
    } catch {
      // Set aside below, like any other damage.
    }
    setAside(keyOf(place), text);
    return null;
  }

  function write(place, record) {
    if (record === null) return storage().removeItem(keyOf(place));
    const text = JSON.stringify(record);
    try {
      storage().setItem(keyOf(place), text);
    } catch {
      // Once for a run of failures, since listing years of keys is slow.
      if (!isFull) for (const key of keys(SCRATCH)) storage().removeItem(key);
      isFull = true;
      storage().setItem(keyOf(place), text);
    }
    isFull = false;
  }

  /** The new key is as long as the old, so it fits in the room that the old one leaves. */
  function rename(old, key, text) {
    try {
      storage().setItem(key, text);
      storage().removeItem(old);
    } catch {
      storage().removeItem(old);
      try {
        storage().setItem(key, text);
      } catch (error) {
        storage().setItem(old, text);
        throw error;
      }
    }
  }

  /**
   * Format 4 only adds to format 3, so its records move as they are, before Python is up. Left for
   * Python are those that must be merged, and rows of bare commas, whose meaning changed.
   */
  function adoptFormat3() {
    try {
      for (const old of keys(FORMAT_3)) {
        const [key, text] = [PREFIX + old.slice(FORMAT_3.length), storage().getItem(old)];
        const isFree = (storage().getItem(key) ?? text) === text;
        if (text !== null && isFree && !/"marks": ?",+"/.test(text)) rename(old, key, text);
      }
    } catch {
      // Storage takes nothing now. The rest stay where they are, and Python reads them there.
    }
  }

  return { read, write, setAside, keys, texts, places, adoptFormat3 };
}
