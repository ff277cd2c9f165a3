// A classic script: it runs before the first paint, and where modules cannot.
(() => {
  try {
    const { theme, contrast } = JSON.parse(localStorage.getItem("word-nudge:settings")).data;
    Object.assign(document.documentElement.dataset, { theme, contrast });
  } catch {
    // The defaults will do until the settings are read properly.
  }

  addEventListener("load", () => {
    if (document.documentElement.dataset.started) return;
    const box = document.getElementById("cannot-start");
    if (location.protocol === "file:") {
      box.querySelector("p").textContent =
        "Word Nudge can't run from a file. Run “python build.py serve” and open the address it prints.";
    }
    box.querySelector("button").addEventListener("click", () => location.reload());
    box.hidden = false;
  });
})();
