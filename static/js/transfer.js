// Files in and out: export, import, and the person's own word lists.
import { DEFAULTS, FORMAT, FORMAT_VERSION, LIMITS } from "./constants.js";
import { ask } from "./solver/client.js";
import * as store from "./storage/store.js";
import * as undo from "./storage/undo.js";
import { today } from "./today.js";
import { el } from "./ui/dom.js";
import { checkSize } from "./ui/forms.js";

export function download(name, content) {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(content)], { type: "application/json" }),
  );
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportEverything() {
  download(`word-nudge-${today()}.json`, {
    format: FORMAT,
    version: FORMAT_VERSION,
    ...store.own(),
  });
}

/** Python decodes the bytes: it knows the encodings. */
function pack(file) {
  checkSize(file.size, LIMITS.file, `"${file.name}"`, "bytes");
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      const address = reader.result ?? "";
      const content = address.includes(",") ? address.slice(address.lastIndexOf(",") + 1) : "";
      resolve({ name: file.name, content });
    };
    reader.readAsDataURL(file);
  });
}

export async function importFiles(chosen) {
  const size = chosen.reduce((sum, file) => sum + file.size, 0);
  checkSize(size, LIMITS.file, "That import", "bytes");
  const files = await Promise.all(chosen.map(pack));
  const { sections, message } = await ask("transfer.import_files", { files });
  const { wordle, lists, bee, ...others } = sections;
  for (const [name, section] of Object.entries(others)) store.set(name, section);
  if (lists) useLists(lists, wordle);
  else if (wordle) undo.replace("wordle", { wordle });
  if (bee) undo.replace("bee", { bee });
  return message;
}

export async function loadLists({ answers, guesses }, length) {
  const files = {};
  if (answers) files.answers = await pack(answers);
  if (guesses) files.guesses = await pack(guesses);
  const { lists, message } = await ask("transfer.word_lists", { files, length });
  useLists(lists);
  return message;
}

/** The board is kept unless its words no longer have the right length. */
export function useLists(lists = DEFAULTS.lists, game = null) {
  const board = lists.length === store.get("lists").length ? store.get("wordle") : {};
  undo.replace("wordle", { lists, wordle: game ?? board });
}
