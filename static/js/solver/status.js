// How the solver's start is going. The page hears of each change as a "solver-status" event.

export const status = { state: "loading", fraction: 0, problem: "" };

function tell(news) {
  Object.assign(status, news);
  document.documentElement.dataset.solver = status.state;
  dispatchEvent(new Event("solver-status"));
  if (news.problem) dispatchEvent(new Event("files-missing")); // start.js looks for a newer version
}

export function loading(fraction) {
  if (status.state !== "failed" || fraction === 0) tell({ state: "loading", fraction });
}

export const ready = () => tell({ state: "ready", problem: "" });

export function stalled() {
  const problem = "The solver is taking too long to start. Check your connection.";
  tell({ state: "failed", problem });
}

export function failed(error) {
  const cause = String(error.message).trim().split("\n").pop()?.slice(0, 120);
  tell({ state: "failed", problem: `The solver could not run (${cause}).` });
}

export const incomplete = () =>
  tell({ problem: "A file could not be loaded. Check your connection." });
