// The sheet that gives one word away a little at a time. How far it has gone is kept with the game.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../solver/client.js";
import { applyChanges } from "../../state/changes.js";
import { commit } from "../../state/live.js";
import type { TokenChange } from "../../types.js";
import { Button, Option, Refused } from "../ui/controls.tsx";
import { Form } from "../ui/forms.tsx";
import { HintList } from "../ui/help.tsx";
import { type Result, useReply } from "../ui/reply.ts";
import { openSheet, Sheet } from "../ui/sheets.tsx";
import { classes } from "../ui/text.ts";
import { judge, openBee, type Screen, takeHint } from "./game.ts";

type Ladder = Result<"bee.hints.ladder">;

/** `key` stands for the word. Without one, Python chooses a word of `cell`. */
export const openLadder = (screen: Screen, cell: string, key = "") =>
  openSheet(() => <LadderSheet screen={screen} cell={cell} firstKey={key} />);

interface Turn {
  key: string;
  said?: string;
  /** The person's own idea, which only the game can judge. */
  toTry?: string;
  /** A toast is up, which storing the next word's first hint would take away. */
  isAfterToast?: boolean;
}

function LadderSheet({
  screen,
  cell,
  firstKey,
}: {
  screen: Screen;
  cell: string;
  firstKey: string;
}) {
  const [{ key, said, toTry, isAfterToast }, setTurn] = useState<Turn>({ key: firstKey });
  const reply = useReply("bee.hints.ladder", { game: openBee(), cell, key });
  const ladder = reply.value;
  const actions = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!ladder || reply.isStale) return;
    setTurn((turn) => ({ ...turn, key: ladder.key }));
    if (ladder.moves.begin && !isAfterToast)
      takeHint(screen, ladder.moves.begin, { undoable: false });
    // The field or the button that had the focus is gone.
    if (document.activeElement === document.body)
      [...(actions.current?.querySelectorAll("button") ?? [])].at(-1)?.focus();
  }, [ladder]);

  const move = (tokens: TokenChange | null) => () => {
    setTurn({ key });
    if (tokens) takeHint(screen, tokens, { run: `bee hint ${key}` });
  };

  const report = (verdict: "accept" | "reject", word: string) => async () => {
    await judge(verdict, word);
    setTurn({ key: toTry ? key : "", isAfterToast: true });
  };

  async function check(text: string) {
    setTurn({ key, isAfterToast });
    const idea = await ask("bee.hints.check", { game: openBee(), key, text });
    if (idea.changes.length > 0) commit(applyChanges, idea.changes);
    setTurn({ key, said: idea.message, toTry: idea.worth_trying ? idea.word : "" });
  }

  function mainAction({
    word,
    found,
    next,
    others,
    moves,
  }: Ladder): [string, () => unknown] | null {
    if (toTry) return [`The game accepted ${toTry.toUpperCase()}`, report("accept", toTry)];
    if (found) return others > 0 ? ["Next hint", () => setTurn({ key: "" })] : null;
    if (next) return [next, move(moves.climb)];
    return word ? ["The game accepted it", () => judge("accept", word, { quietly: true })] : null;
  }

  const main = ladder && mainAction(ladder);
  // Only a word that the person has seen whole, or typed, can have been rejected.
  const tried = !screen.official && (toTry || ladder?.word);
  const { another_meaning, reveal } = ladder?.moves ?? {};
  return (
    <Sheet id="ladder" title="Hint">
      <div class="stack bee-steady" aria-live="polite">
        {ladder?.pattern && <Pattern {...ladder} />}
        {ladder && <HintList hints={hintsOf(ladder)} />}
        <Refused text={reply.refusal} />
      </div>
      {ladder && !ladder.word && (ladder.key || ladder.missing) && (
        <Form
          key={ladder.key}
          id="idea"
          label="I've got it: type the word"
          placeholder="I've got it…"
          button="Check"
          clears
          onSubmit={check}
        />
      )}
      <output id="idea-result">{said ?? ""}</output>
      <div id="ladder-actions" class="actions bee-choices" ref={actions}>
        {another_meaning && <Button onClick={move(another_meaning)}>Another meaning</Button>}
        {reveal && <Button onClick={move(reveal)}>Just show the word</Button>}
        {ladder?.other && (
          <Button onClick={() => setTurn({ key: ladder.other })}>Another word</Button>
        )}
        {tried && <Button onClick={report("reject", tried)}>The game rejected it</Button>}
        {main && (
          <Option primary onClick={main[1]}>
            {main[0]}
          </Option>
        )}
      </div>
    </Sheet>
  );
}

/** Earlier hints fold away only while there is a word to work toward. */
const hintsOf = ({ rungs, found, missing }: Ladder) =>
  rungs.map((text) => ({ text, kind: found || missing ? "clue" : "" }));

function Pattern({ pattern, word, found }: Ladder) {
  const letters = [...pattern].map((letter) => (letter === "_" ? "" : letter));
  return (
    <p
      class={classes("bee-pattern", found && "solved")}
      role="img"
      aria-label={word ?? `${letters.join(" ").trim()}, of ${letters.length} letters`}
      style={{ "--letters": letters.length }}
    >
      {letters.map((letter, place) => (
        <span key={place} class="tile">
          {letter}
        </span>
      ))}
    </p>
  );
}
