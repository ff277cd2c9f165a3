// A classic script: it runs before the first paint, and where modules cannot. It stands beside
// index.html, so it is there even when the folder that a cached index.html names is gone.
(() => {
  const root = document.documentElement;
  try {
    for (const name of ["theme", "contrast"]) {
      // On the first visit since an update, the settings are still under format 3's keys.
      const stored = (version) => localStorage.getItem(`word-nudge:${version}:settings:${name}`);
      root.dataset[name] = JSON.parse(stored(4) ?? stored(3));
    }
  } catch {
    // The defaults will do until the settings are read properly.
  }

  const folderIn = (html) => html.match(/static-[0-9a-f]+\//)?.[0];

  /** A host may cache the page for longer than it keeps that version's files. */
  async function moveToNewerVersion() {
    try {
      const response = await fetch(location.href.split("#")[0], { cache: "reload" });
      const newest = folderIn(await response.text());
      if (newest && newest !== folderIn(document.head.innerHTML)) location.reload();
    } catch {
      // Offline: the message on the page stands.
    }
  }
  addEventListener("files-missing", moveToNewerVersion);

  addEventListener("load", () => {
    if (root.dataset.started) return;
    const box = document.getElementById("cannot-start");
    if (location.protocol === "file:") {
      box.querySelector("p").textContent =
        "Word Nudge can't run from a file. Run “python build.py serve” and open the address it prints.";
    } else {
      moveToNewerVersion();
    }
    box.querySelector("button").addEventListener("click", () => location.reload());
    box.hidden = false;
  });
})();
