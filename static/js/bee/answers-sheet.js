// Yesterday's answers: the dialog that takes a past puzzle's official list, and shows what was missed.
import { ask, follow, Refusal } from "../solver/client.js";
import { keepAnswers } from "../state/bee.js";
import { daysAfter, spoken, today } from "../state/days.js";
import { commit, state } from "../state/live.js";
import { get } from "../state/records.js";
import { byId, el, fill, say } from "../ui/dom.js";
import { onSubmit, openDialog } from "../ui/forms.js";
import * as game from "./game.js";
import { button, link, wordChips } from "./parts.js";
import { openWord } from "./word-sheet.js";

const yesterday = () => daysAfter(today("bee"), -1);
const output = () => byId("answers-form").querySelector("output");

export function titleFor(date) {
  return date === yesterday() ? "Yesterday's answers" : `Answers of ${spoken(date)}`;
}

function chooseDate(date) {
  byId("answers-date").value = date;
  byId("answers-letters").value = "";
  say(output(), "");
  if (!date) return;
  say(byId("bee-answers-title"), titleFor(date));
  const onResult = (letters) => {
    byId("answers-letters").value ||= letters;
  };
  const onRefusal = (message) => {
    output().classList.add("refused");
    say(output(), message);
  };
  follow("bee.letters", { date }, { onResult, onRefusal });
}

function showForm(date) {
  fill(byId("bee-missed"));
  byId("answers-form").hidden = false;
  byId("answers-anyway").hidden = true;
  chooseDate(date);
}

function outcome({ headline, missed_title, missed }, played) {
  return [
    el("p.bee-facts", headline),
    el("h3", missed_title),
    wordChips(missed, (word) => openWord(word, played)),
  ];
}

function stopsEarly(lesson) {
  const confirm = () => keep({ ...lesson, note: null, puzzle: { ...lesson.puzzle, through: "" } });
  return el("div.trouble", el("p", lesson.note), button("That is the whole list", confirm));
}

/** Opens on what the person missed, if that day's answers are known. `lesson` has just added them. */
export function showMissed(date, lesson) {
  const played = { id: date, ...get(state(), "bee", date) };
  openDialog("bee-answers");
  showForm(date);
  const onResult = (missed) => {
    if (!missed && !lesson) return;
    byId("answers-form").hidden = true;
    fill(
      byId("bee-missed"),
      lesson && el("p.muted", lesson.message),
      lesson?.note && stopsEarly(lesson),
      missed && outcome(missed, played),
      link("Add another list", () => showForm(date)),
    );
  };
  return follow("bee.missed", { game: played }, { onResult });
}

function keep(lesson) {
  const replaces = get(state(), "taught", lesson.id);
  commit(keepAnswers, lesson, { say: replaces && "That day's answers are replaced." });
  return showMissed(lesson.puzzle.date, lesson);
}

async function submit(_, submitter) {
  const [text, date, letters] = ["text", "date", "letters"].map(
    (id) => byId(`answers-${id}`).value,
  );
  const lesson = await ask("bee.learn", { text, date, letters });
  if (lesson.warning && submitter !== byId("answers-anyway")) {
    byId("answers-anyway").hidden = false;
    throw new Refusal(lesson.warning);
  }
  byId("answers-text").value = "";
  await keep(lesson);
}

/** The open game's day, once that has passed. */
const dayInQuestion = () => (game.date() < today("bee") ? game.date() : yesterday());

export function draw() {
  say(byId("open-answers"), titleFor(dayInQuestion()));
}

export function start() {
  onSubmit("answers-form", submit);
  byId("open-answers").onclick = () => showMissed(dayInQuestion());
  byId("answers-date").onchange = ({ target }) => chooseDate(target.value);
  byId("answers-text").addEventListener("input", () => {
    byId("answers-anyway").hidden = true;
    say(output(), "");
  });
}
