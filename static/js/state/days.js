// Reads the clock. When each puzzle turns is Python's rule: puzzle_core/base/days.py.
import { TURNS } from "../constants.js";
import { kindOf } from "./ids.js";

const HOUR = 3_600_000;
const zones = new Map(); // a formatter is slow to make

/** The zone's wall clock, as if it were UTC. */
function wallClock(now, timeZone) {
  if (!timeZone) return now - now.getTimezoneOffset() * 60_000;
  if (!zones.has(timeZone)) {
    /** @type {Intl.DateTimeFormatOptions} */
    const fields = { year: "numeric", month: "numeric", day: "numeric", hour: "numeric" };
    zones.set(timeZone, new Intl.DateTimeFormat("en", { ...fields, hourCycle: "h23", timeZone }));
  }
  const parts = zones.get(timeZone).formatToParts(now);
  const { year, month, day, hour } = Object.fromEntries(parts.map((p) => [p.type, p.value]));
  return Date.UTC(year, month - 1, day, hour);
}

const isoDate = (time) => new Date(time).toISOString().slice(0, 10);

export function today(game, now = new Date()) {
  const [zone, hour] = TURNS[kindOf(game).clock];
  return isoDate(wallClock(now, zone) - hour * HOUR);
}

export const days = () => Object.fromEntries(Object.keys(TURNS).map((game) => [game, today(game)]));

export const daysAfter = (date, count) => isoDate(Date.parse(date) + count * 24 * HOUR);

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} fields
 */
export function spoken(date, fields = { day: "numeric", month: "short", year: "numeric" }) {
  return new Date(date).toLocaleDateString("en-US", { ...fields, timeZone: "UTC" });
}
