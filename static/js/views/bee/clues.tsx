// One clue for every word left, with a field for its answer. A clue stays in its place once solved.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../solver/client.js";
import { applyChanges } from "../../state/changes.js";
import { commit } from "../../state/live.js";
import { Button, Refused } from "../ui/controls.tsx";
import { Form } from "../ui/forms.tsx";
import { type Result, useReply } from "../ui/reply.ts";
import { openSheet, Sheet } from "../ui/sheets.tsx";
import { counted } from "../ui/text.ts";
import { openBee, type Screen, takeHint } from "./game.ts";
import { openLadder } from "./ladder.tsx";
import { Star } from "./words.tsx";

type Clue = Result<"bee.hints.clues">["clues"][number];

export function openClues(screen: Screen) {
  takeHint(screen, { add: ["clues"] }, { undoable: false });
  openSheet(() => <Clues screen={screen} />);
}

function Clues({ screen }: { screen: Screen }) {
  const [seen, setSeen] = useState<Clue[]>([]); // each as it first came, in the order shown
  const shown = seen.map(({ key }) => key);
  const { value, refusal } = useReply("bee.hints.clues", { game: openBee(), shown });
  const latest = new Map(value?.clues.map((clue) => [clue.key, clue]));
  const list = useRef<HTMLUListElement>(null);

  useLayoutEffect(() => {
    const added = [...latest.values()].filter(({ key }) => !shown.includes(key));
    if (added.length > 0) setSeen([...seen, ...added]);
  }, [value]);

  function focusNextField() {
    const fields = [...(list.current?.querySelectorAll("input") ?? [])];
    const place = fields.findIndex((field) => field.form?.contains(document.activeElement));
    if (place >= 0) fields[place + 1]?.focus();
  }

  async function check({ key }: Clue, text: string) {
    if (!text.trim()) return;
    const idea = await ask("bee.hints.check", { game: openBee(), key, text });
    if (idea.changes.length === 0) return idea.message;
    const run = Symbol();
    takeHint(screen, latest.get(idea.key)?.taking ?? {}, { run });
    commit(applyChanges, idea.changes, { run });
    if (idea.key === key) focusNextField();
    return idea.message;
  }

  function more({ key, taking }: Clue) {
    takeHint(screen, taking, { undoable: false });
    openLadder(screen, "any", key);
  }

  const offRoute = seen.findIndex(({ on_route }) => !on_route);
  return (
    <Sheet id="bee-clues" title="A clue for every word">
      <b id="bee-clues-goal" aria-live="polite">
        {value?.goal}
      </b>
      <Refused text={refusal} />
      <ul ref={list}>
        {shown.map((key, place) => {
          const clue = latest.get(key);
          return (
            clue && (
              <li key={key} class="stack">
                {place > 0 && place === offRoute && <h2>The other words</h2>}
                <Line clue={clue} onCheck={(text) => check(clue, text)} onMore={() => more(clue)} />
              </li>
            )
          );
        })}
      </ul>
    </Sheet>
  );
}

function Line(props: { clue: Clue; onCheck: (text: string) => unknown; onMore: () => void }) {
  const { start, length, pangram, points, chance, clue, word } = props.clue;
  const shape = `${start.toUpperCase()}… ${length} letters`;
  return (
    <>
      <p>
        {pangram && <Star />} {clue}{" "}
        <small>
          {counted(points, "point")}
          {chance && `, ${chance} chance it counts`}
        </small>
      </p>
      {word ? (
        <p class="word solved">{word} ✓</p>
      ) : (
        <Form
          label={`${shape}: ${clue}`}
          placeholder={shape}
          button="Check"
          clears
          onSubmit={props.onCheck}
        >
          <Button onClick={props.onMore}>More</Button>
        </Form>
      )}
    </>
  );
}
