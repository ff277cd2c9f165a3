// Reads and writes sections in localStorage, and never overwrites what it could not read.
import { DEFAULTS, FORMAT, FORMAT_VERSION, SHAPES } from "../constants.js";

const PREFIX = `${FORMAT}:`;
const ASIDE = `${PREFIX}aside:`;
export const SCRATCH_KEY = `${PREFIX}last-shown`;

/** Shapes are explained in puzzle_core/stored.py. */
function hasShape(value, shape) {
  if (shape === null) return typeof value === "boolean";
  if (typeof shape === "string") {
    return typeof value === "string" && new RegExp(`^(?:${shape})$`, "u").test(value);
  }
  if (!Array.isArray(shape)) {
    return Object.entries(shape).every(([key, inner]) => hasShape(value?.[key], inner));
  }
  if (shape.length > 1) return shape.includes(value);
  return Array.isArray(value) && value.every((item) => hasShape(item, shape[0]));
}

function parse(name, text) {
  try {
    const { version, data } = JSON.parse(text);
    if (version > FORMAT_VERSION) return { fault: "is from a newer version" };
    const section = { ...DEFAULTS[name], ...data };
    const known = version === FORMAT_VERSION && data.constructor === Object;
    if (known && hasShape(section, SHAPES[name])) return { section };
  } catch {
    // Reported below, like any other damage.
  }
  return { fault: "could not be read" };
}

/** Gives { section }, { fault } once the text is safely aside, or {}. Throws if storage fails. */
export function read(name) {
  const text = localStorage.getItem(PREFIX + name);
  if (text === null) return {};
  const parsed = parse(name, text);
  if (parsed.fault) {
    localStorage.setItem(`${ASIDE}${name}:${Date.now()}`, text);
    localStorage.removeItem(PREFIX + name);
  }
  return parsed;
}

export function write(name, section) {
  const text = JSON.stringify({ version: FORMAT_VERSION, data: section });
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    localStorage.removeItem(SCRATCH_KEY);
    localStorage.setItem(PREFIX + name, text);
  }
}

export function sectionOf(key) {
  return Object.keys(DEFAULTS).find((name) => PREFIX + name === key);
}

export function keptAside() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([k]) => k.startsWith(ASIDE)));
  } catch {
    return {};
  }
}
