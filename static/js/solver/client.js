// Relays requests to puzzle_core.api, one at a time, and restarts the worker if it dies.
import { BAKED, WORD_FILES } from "../constants.js";
import * as store from "../storage/store.js";
import * as lastShown from "./last-shown.js";
import * as status from "./status.js";
import { startWorker } from "./worker.js";

/** Its message is written for the person. */
export class Refusal extends Error {}

const CONTEXT = ["memory", "history", "lists"];
const FIRST_FILES = ["wordle.txt", "slurs.txt", "openers.txt"];
const STALE = Symbol("stale");

let connection; // a promise of { worker, sent }
let ready = false;
let queue = Promise.resolve();
let deaths = 0; // since the last good reply
const latest = new Map(); // verb: the ticket of its newest request

export const isReady = () => ready;

async function fetchWords(names) {
  const entry = async (name) => {
    const address = new URL(`../../words/${name}`, import.meta.url);
    const response = await fetch(address, { integrity: WORD_FILES[name] });
    if (!response.ok) throw new Error(`${name} is missing`);
    return [name, await response.text()];
  };
  return Object.fromEntries(await Promise.all(names.map(entry)));
}

async function connect() {
  status.loading(0);
  const [worker, files] = await Promise.all([
    startWorker({ onProgress: status.loading, onStall: status.stalled }),
    fetchWords(FIRST_FILES),
  ]);
  await worker.call({ verb: "wordle.start", files, context: { baked: BAKED } });
  ready = true;
  performance.mark("solver-ready");
  status.ready();
  return { worker, sent: {} };
}

/** Settles when the solver is up or has failed. After a failure, requests wait for Retry. */
export function start() {
  ready = false;
  const attempt = connect();
  connection = attempt.catch(giveUp);
  return attempt.catch(() => {});
}

function giveUp(error) {
  ready = false;
  console.error(error);
  status.failed(error);
  return new Promise(() => {});
}

async function send(request, isStale) {
  const { worker, sent } = await connection;
  if (isStale()) return STALE;
  const changed = CONTEXT.filter((name) => sent[name] !== store.get(name));
  const context = Object.fromEntries(changed.map((name) => [name, store.get(name)]));
  try {
    const reply = await worker.call({ ...request, context });
    Object.assign(sent, context);
    if ("result" in reply) deaths = 0;
    return reply;
  } catch (error) {
    worker.stop();
    deaths += 1;
    if (deaths > 1) return giveUp(error);
    start();
    return send(request, isStale);
  }
}

async function run(verb, args, isStale, onProgress) {
  let extra = {};
  for (;;) {
    const request = { verb, args, ...extra };
    queue = queue.then(() => send(request, isStale));
    const reply = await queue;
    if (isStale()) return STALE;
    if ("result" in reply) return reply.result;
    if ("error" in reply) throw new Refusal(reply.error);
    if ("need" in reply) {
      extra = { files: await fetchWords([reply.need]).catch(wordsUnavailable) };
    } else {
      onProgress?.(reply.progress, reply.soFar);
      extra = { resume: true };
    }
  }
}

function wordsUnavailable() {
  status.incomplete();
  throw new Refusal("A word file could not be loaded. Check your connection.");
}

/** For a request whose reply always matters, such as reading what was typed. */
export function ask(verb, args) {
  return run(verb, args, () => false);
}

/** For a view: a newer request with the same verb cancels this one, whose handlers never run. */
export async function follow(verb, args, { onResult, onRefusal, onProgress, remember }) {
  const ticket = {};
  latest.set(verb, ticket);
  const isStale = () => latest.get(verb) !== ticket;
  const earlier = remember && !ready && lastShown.recall(verb, args);
  if (earlier) onResult(earlier);
  try {
    const result = await run(verb, args, isStale, onProgress);
    if (result === STALE) return;
    if (remember) lastShown.keep(verb, args, result);
    onResult(result);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!isStale()) onRefusal?.(error.message);
  }
}

export function cancel(...verbs) {
  for (const verb of verbs) latest.delete(verb);
}
