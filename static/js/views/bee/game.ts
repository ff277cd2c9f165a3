// The open Bee, as its views reach it.
import { ask } from "../../solver/client.js";
import { changeOpened, removeFound } from "../../state/bee.js";
import { applyChanges } from "../../state/changes.js";
import { parseId } from "../../state/ids.js";
import { asked, commit, currentId, edit } from "../../state/live.js";
import type { TokenChange } from "../../types.js";
import { attempt } from "../ui/notices.tsx";
import type { Result } from "../ui/reply.ts";
import { counted } from "../ui/text.ts";

export type Screen = Result<"bee.screen.solve">;
type Options = Parameters<typeof commit>[2];

export const openBee = () => asked("bee");
export const beeDate = (): string => parseId(currentId("bee")).date;

/** Tells Python what the game did with a word, and stores what that changes. */
export async function judge(verdict: "accept" | "reject", word: string, { quietly = false } = {}) {
  const marked = await attempt(ask(`bee.verdicts.${verdict}`, { game: openBee(), word }));
  if (marked) commit(applyChanges, marked.changes, { say: !quietly && marked.message });
}

export function removeWords(words: string[]) {
  const what = words.length === 1 ? words[0]?.toUpperCase() : counted(words.length, "word");
  edit("bee", removeFound, { words }, { say: `Removed ${what}.` });
}

export const takeHint = ({ letters }: Screen, tokens: Partial<TokenChange>, options: Options) =>
  edit("bee", changeOpened, { ...tokens, letters }, options);
