// The words that fit one board, and the search among them.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RANDOM_COMMAND } from "../../constants.js";
import type { AskedGame } from "../../types.js";
import { Button, Icon } from "../ui/controls.tsx";
import { AS_TYPED } from "../ui/forms.tsx";
import { useKeys } from "../ui/page.ts";
import { useReply } from "../ui/reply.ts";
import { classes, count } from "../ui/text.ts";

const FIRST_PAGE = 20;
const NEXT_PAGE = 300;
const SEARCH_KEYS = ["!", "_", "?", "*"];

interface WordsProps {
  game: AskedGame;
  board: number;
  title?: string;
  onPick: (word: string) => void;
}

export function Words({ game, board, title, onPick }: WordsProps) {
  // A search belongs to the board that it was made on. `draws` counts taps on "Any ten".
  const about = JSON.stringify([game, board]);
  const fresh = { about, query: null as string | null, limit: FIRST_PAGE, draws: 0 };
  // Before the first guess every word fits, and the first twenty would say nothing.
  const first = game.rows?.length ? fresh : { ...fresh, limit: 0 };
  const [latest, setSearch] = useState(first);
  const { query, limit, draws } = latest.about === about ? latest : first;
  const search = (text: string | null) => setSearch({ ...fresh, query: text });
  const args = { game, board: board + 1, query: query ?? "", limit: limit + draws };
  const { value, refusal, isStale } = useReply("wordle.advice.words", args, { remember: true });
  const { words = [], total = 0, message, past_answers: played, footnote } = value ?? {};

  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [query === null]);
  useKeys((event) => {
    if (!SEARCH_KEYS.includes(event.key)) return;
    event.preventDefault();
    search(event.key);
    field.current?.focus();
  });

  return (
    <section id="words" class="stack" aria-label="Words that fit">
      {title && <small>{title}</small>}
      {query !== null && (
        <div class="inline">
          <input
            id="filter"
            type="search"
            ref={field}
            aria-label="Find words by their first letters, or by a pattern"
            placeholder="cr, _ri__ or *ight"
            value={query}
            onInput={({ currentTarget }) => search(currentTarget.value)}
            {...AS_TYPED}
          />
          <Button onClick={() => setSearch({ ...fresh, query: RANDOM_COMMAND, draws: draws + 1 })}>
            Any ten
          </Button>
          <output>{refusal ?? message}</output>
        </div>
      )}
      <ul id="word-list" class={classes(isStale && "stale")} inert={isStale}>
        {words.map(({ word, chance, likely, played: wasAnswer, note }) => (
          <li key={word}>
            <button
              type="button"
              class={classes("chip", !likely && "unlikely")}
              title={note || undefined}
              onClick={() => onPick(word)}
            >
              <span class="word">{word}</span>
              <small class={classes(wasAnswer && "past-answer")}> {chance}</small>
              {note && <span class="unseen">, {note}</span>}
            </button>
          </li>
        ))}
      </ul>
      {played && <small class="past-answer">{played}</small>}
      {footnote && <small>{footnote}</small>}
      <div class="actions centered">
        {words.length < total && (
          <Button onClick={() => setSearch({ ...fresh, query, limit: limit + NEXT_PAGE })}>
            {words.length > 0 ? "Show more" : "Show the words"} ({count(total - words.length)})
          </Button>
        )}
        {(query !== null || total > 1) && (
          <Button aria-expanded={query !== null} onClick={() => search(query === null ? "" : null)}>
            <Icon name="search" /> Find
          </Button>
        )}
      </div>
    </section>
  );
}
