// The sheet that takes the Times' Hints.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask } from "../../solver/client.js";
import { spoken } from "../../state/days.js";
import { setFields } from "../../state/games.js";
import { current, currentId, edit } from "../../state/live.js";
import { Button } from "../ui/controls.tsx";
import { Form, submitIn, useField } from "../ui/forms.tsx";
import { place } from "../ui/placing.tsx";
import { closeSheets, openSheet, Sheet } from "../ui/sheets.tsx";
import { beeDate } from "./game.ts";
import { closeLetters } from "./letters.ts";

const pageOf = (date: string) =>
  `https://www.nytimes.com/${date.replaceAll("-", "/")}/crosswords/spelling-bee-forum.html`;

/** Hints that were `pasted` elsewhere come here too, so that a refusal has a place to be seen. */
export const openTimesHints = (pasted = "") =>
  openSheet((close) => <TimesHints pasted={pasted} close={close} />);

export function removeTimesHints() {
  closeSheets();
  edit("bee", setFields, { hints: "" }, { say: "Removed the Times' Hints." });
}

function TimesHints({ pasted, close }: { pasted: string; close: () => void }) {
  const [field, tried] = [useField(), useRef<string>(null)];
  useLayoutEffect(() => void (pasted && submitIn(field, pasted)), []);

  async function submit(text: string) {
    tried.current = text;
    const placing = await ask("placing.hive.place_hints", { opened: currentId("bee"), text });
    const emptied = field.current;
    if (!(await place(placing, close))) return "Nothing was changed.";
    if (emptied) emptied.value = ""; // or it would be kept as a draft
    closeLetters();
    scrollTo(0, 0);
  }

  // Hints that were refused would otherwise stand in front of the next paste.
  const replaceTried = () => field.current?.value === tried.current && field.current?.select();

  return (
    <Sheet id="bee-hints" title="The Times' Hints">
      <p>They fill in the letters and make the counts exact. They don't give any word away.</p>
      <a id="hints-link" class="button" href={pageOf(beeDate())} target="_blank" rel="noreferrer">
        Open the Hints for {spoken(beeDate())}
      </a>
      <p>Copy from the seven letters to the end of the two-letter list. Then paste it here.</p>
      <div onPaste={replaceTried}>
        <Form
          id="hints-text"
          field={field}
          label="The Times' Hints"
          placeholder="Paste here. The whole page works too."
          button="Use these Hints"
          primary
          lines={4}
          draft="hints-text"
          onSubmit={submit}
        />
      </div>
      {current("bee").hints && <Button onClick={removeTimesHints}>Remove the Hints</Button>}
    </Sheet>
  );
}
