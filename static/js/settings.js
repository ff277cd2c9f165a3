// The Settings dialog.
import { ask, Refusal } from "./solver/client.js";
import { keptAside } from "./storage/disk.js";
import { hasOwnLists } from "./storage/lists.js";
import { downloadKeptAside } from "./storage/safety.js";
import * as store from "./storage/store.js";
import { exportEverything, importFiles, loadLists, useLists } from "./transfer.js";
import { byId, say } from "./ui/dom.js";
import { onSubmit, openDialog, reporting } from "./ui/forms.js";

function draw() {
  const { theme, contrast } = store.get("settings");
  Object.assign(document.documentElement.dataset, { theme, contrast });
  byId("theme").value = theme;
  byId("contrast").checked = contrast;
  byId("default-lists").hidden = !hasOwnLists(store.get("lists"));
}

function open() {
  byId("opener").value = store.get("settings").opener;
  byId("kept-aside").hidden = Object.keys(keptAside()).length === 0;
  openDialog("settings");
}

function refuseWhileShared() {
  if (store.isGuest("wordle") || store.isGuest("bee")) {
    throw new Refusal("Keep or leave the shared game first.");
  }
}

async function setOpener(text) {
  const opener = text.trim() && (await ask("wordle.word", { text }));
  store.set("settings", { opener });
  return opener ? `${opener.toUpperCase()} is your opener.` : "The best opener will be suggested.";
}

function importChosen({ target }) {
  const files = [...target.files];
  target.value = "";
  if (files.length === 0) return;
  reporting(byId("import-result"), () => {
    refuseWhileShared();
    return importFiles(files);
  });
}

function loadChosenLists() {
  const [answers, guesses] = ["answers-file", "guesses-file"].map((id) => byId(id).files[0]);
  refuseWhileShared();
  if (!answers && !guesses) throw new Refusal("Choose a file of answers, of guesses, or both.");
  return loadLists({ answers, guesses }, Number(byId("list-length").value) || null);
}

export function startSettings() {
  byId("open-settings").onclick = open;
  byId("theme").onchange = ({ target }) => store.set("settings", { theme: target.value });
  byId("contrast").onchange = ({ target }) => store.set("settings", { contrast: target.checked });
  byId("export").onclick = exportEverything;
  byId("import").onchange = importChosen;
  byId("kept-aside").onclick = downloadKeptAside;
  byId("default-lists").onclick = () => {
    useLists();
    say(byId("lists-form").querySelector("output"), "Back to the standard words.");
  };
  onSubmit("opener-form", setOpener);
  onSubmit("lists-form", loadChosenLists);
  store.subscribe(["settings", "lists"], draw);
  draw();
}
