// The list of words that are left.
import { RANDOM_COMMAND } from "../constants.js";
import { cancel, follow } from "../solver/client.js";
import { byId, count, counted, el, fill, say } from "../ui/dom.js";
import { play } from "./advice.js";
import * as game from "./game.js";

const FIRST_PAGE = 24;
const NEXT_PAGE = 300;
let limit = FIRST_PAGE;

function chip({ word, chance, likely, note }) {
  const onclick = () => play(word);
  const selector = likely ? "button.chip" : "button.chip.unlikely";
  const details = el("small", [chance, note].filter(Boolean).join(", "));
  return el("li", el(selector, { onclick, "data-key": word }, el("span.word", word), " ", details));
}

function show({ words, total }, message = "") {
  fill(byId("word-list"), words.map(chip));
  byId("more-words").hidden = words.length >= total;
  byId("more-words").textContent = `Show more (${count(total - words.length)} hidden)`;
  say(byId("filter-result"), message);
}

function request() {
  const query = byId("filter").value;
  const isRandom = query.trim() === RANDOM_COMMAND;
  const summary = ({ total }) => `${counted(total, "word")} ${isRandom ? "at random" : "found"}.`;
  follow(
    "wordle.words",
    { game: game.asked(), query, limit },
    {
      remember: true,
      onResult: (result) => show(result, query.trim() ? summary(result) : ""),
      onRefusal: (message) => show({ words: [], total: 0 }, message),
    },
  );
}

export function refresh() {
  limit = FIRST_PAGE;
  request();
}

export function search(query) {
  byId("filter").value = query;
  refresh();
}

export function clear() {
  cancel("wordle.words");
  show({ words: [], total: 0 });
}

export function start() {
  byId("filter").oninput = refresh;
  byId("random").onclick = () => search(RANDOM_COMMAND);
  byId("more-words").onclick = () => {
    limit += NEXT_PAGE;
    request();
  };
}
