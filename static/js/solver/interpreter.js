// Stands in front of Pyodide in the worker, to turn its silent failures into errors.
import { RUNTIME_SIZES } from "../constants.js";

const indexURL = new URL("../../pyodide/", import.meta.url).href;
const totalBytes = Object.values(RUNTIME_SIZES).reduce((sum, size) => sum + size);
let loadedBytes = 0;
let fail;
const failure = new Promise((_, reject) => {
  fail = reject;
});

// PyScript opens IndexedDB to cache packages, and waits for ever if storage is blocked.
// This site installs no packages, so it is given an empty database that keeps nothing.
function succeed(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const emptyStore = { getAllKeys: () => succeed([]), getAll: () => succeed([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeed(emptyDatabase) } });

async function watch(name, download) {
  const response = (await download).clone();
  if (!response.ok) throw new Error(`${name} is missing`);
  const reader = response.body.getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    loadedBytes += part.value.length;
    postMessage({ loaded: loadedBytes / totalBytes });
  }
  if (size !== RUNTIME_SIZES[name]) throw new Error(`${name} was cut short`);
}

const plainFetch = fetch;
globalThis.fetch = (resource, options) => {
  const download = plainFetch(resource, options);
  const name = String(resource.url ?? resource).slice(indexURL.length);
  if (Object.hasOwn(RUNTIME_SIZES, name)) watch(name, download).catch(fail);
  return download;
};

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...args) => {
  const instance = instantiate(...args);
  instance.catch(fail);
  return instance;
};

const pyodide = await import(`${indexURL}pyodide.mjs`);

export const { version } = pyodide;

export function loadPyodide(options) {
  return Promise.race([pyodide.loadPyodide({ ...options, indexURL }), failure]);
}
