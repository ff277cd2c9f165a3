// Hints only: each nudge is fetched when it is asked for, and not before.
import { cancel, follow } from "../solver/client.js";
import { byId, el, fill } from "../ui/dom.js";
import * as game from "./game.js";

function item([kind, question]) {
  const answer = el("p", { "aria-live": "polite" });
  const write = (text) => {
    answer.textContent = text;
  };
  const onclick = () => {
    // Asking for another nudge cancels one that is still being worked out.
    for (const waiting of byId("nudge-list").querySelectorAll("p:has(progress)")) fill(waiting);
    fill(answer, el("progress", { "aria-label": "Thinking" }));
    follow("wordle.nudge", { game: game.asked(), kind }, { onResult: write, onRefusal: write });
  };
  return el("li", el("button.button", { onclick, "data-key": kind }, question), answer);
}

export function draw(nudges) {
  cancel("wordle.nudge");
  fill(byId("nudge-list"), Object.entries(nudges).map(item));
}
