// Wordle's stats.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SCRATCH } from "../../state/disk.js";
import { state } from "../../state/live.js";
import { Button, Fold } from "../ui/controls.tsx";
import { passing } from "../ui/redraw.ts";
import { type Result, useReply } from "../ui/reply.ts";
import { classes } from "../ui/text.ts";
import { practiceHabit } from "../wordle/practice-start.tsx";
import { Body, Figures, Part } from "./parts.tsx";

type Stats = Result<"journal.wordle.stats">;
type Reviewed = NonNullable<Stats["reviewed"]>;

const FIRST_OPENERS = 3;
const MOST_DOTS = 90;

// Python's notes on the games that it has reviewed. Losing them only costs time.
const NOTES_KEY = `${SCRATCH}reviews`;
const BUILD = import.meta.url; // changes with each version of the site
const latestNotes = passing<Stats["notes"] | null>(null);

function readNotes(): Stats["notes"] {
  try {
    const { build, notes } = JSON.parse(localStorage.getItem(NOTES_KEY) ?? "");
    return build === BUILD ? { ...notes } : {};
  } catch {
    return {};
  }
}

function keepNotes(notes: Stats["notes"]) {
  latestNotes.set(notes);
  try {
    localStorage.setItem(NOTES_KEY, JSON.stringify({ build: BUILD, notes }));
  } catch {
    // Then they last only as long as this tab.
  }
}

const Bars = ({ bars }: { bars: Stats["guesses"] }) => (
  <ol class="bars">
    {bars.map(({ label, value, share, spoken, stands_out, aside }) => (
      <li key={label}>
        <span class="unseen">{spoken}</span>
        <b aria-hidden="true">{label}</b>
        <span aria-hidden="true">
          <b class={classes("bar", stands_out && "stands-out")} style={{ "--share": share }}>
            {value}
          </b>
        </span>
        {aside && <small aria-hidden="true">{aside}</small>}
      </li>
    ))}
  </ol>
);

/** The line stretches with its box. The dots are placed by percentages, so they stay round. */
function Trend({ name, mean, scores, smoothed, spoken }: Reviewed["trends"][number]) {
  const x = (index: number) => (scores.length > 1 ? (100 * index) / (scores.length - 1) : 50);
  const points = smoothed.map((score, index) => `${x(index)},${100 - score}`).join(" ");
  const aside = (
    <small>
      <b>{mean}</b> of 100
    </small>
  );
  return (
    <Part id={`trend-${name.toLowerCase()}`} title={name} aside={aside}>
      <svg role="img" aria-label={spoken}>
        {["0%", "50%", "100%"].map((y) => (
          <line key={y} x1="0" x2="100%" y1={y} y2={y} />
        ))}
        {scores.length <= MOST_DOTS &&
          scores.map((score, index) => <circle cx={`${x(index)}%`} cy={`${100 - score}%`} r="3" />)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points} />
        </svg>
      </svg>
    </Part>
  );
}

function Reviews({ averages, comparison, trends, habit }: Reviewed) {
  return (
    <>
      <Part id="you-and-bot" title="You and the bot">
        <Bars bars={averages} />
        <small>{comparison}</small>
      </Part>
      <div class="trends">
        {trends.map((trend) => (
          <Trend key={trend.name} {...trend} />
        ))}
      </div>
      {habit && (
        <Part id="wordle-habit" title="Costliest habit">
          <p>
            <b>{habit.name}.</b> {habit.detail}
          </p>
          {habit.positions.length > 0 && (
            <div class="actions">
              <Button primary onClick={() => practiceHabit(habit)}>
                Work on this
              </Button>
            </div>
          )}
        </Part>
      )}
    </>
  );
}

const Openers = ({ openers }: Pick<Stats, "openers">) => (
  <Part id="journal-openers" title="Openers" aside={<small>Average guesses</small>}>
    <Bars bars={openers.slice(0, FIRST_OPENERS)} />
    {openers.length > FIRST_OPENERS && (
      <Fold summary={`${openers.length - FIRST_OPENERS} more`}>
        <Bars bars={openers.slice(FIRST_OPENERS)} />
      </Fold>
    )}
  </Part>
);

export function WordleStats() {
  const [least, setLeast] = useState<number>();
  // Read only when there is a reason to ask again, or each new note would restart the job.
  const notes = useMemo(() => latestNotes.get() ?? readNotes(), [least, state()]);
  const reply = useReply("journal.wordle.stats", { notes, least });
  const stats = reply.value;
  useLayoutEffect(() => stats && keepNotes(stats.notes), [stats]);
  if (!stats) return <Body reply={reply} />;
  const { figures, guesses, reviewed, openers, coverage, further } = stats;
  return (
    <Body reply={reply}>
      <Figures figures={figures} />
      {guesses.length > 0 && (
        <Part id="guess-chart" title="Guess distribution">
          <Bars bars={guesses} />
        </Part>
      )}
      {reviewed && <Reviews {...reviewed} />}
      {openers.length > 0 && <Openers openers={openers} />}
      <p id="coverage" class={classes("actions centered", guesses.length > 0 && "muted")}>
        {coverage}
        {further && <Button onClick={() => setLeast(further)}>Review more</Button>}
      </p>
    </Body>
  );
}
