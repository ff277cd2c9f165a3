// The person's rank and goal, the game's own figure for Genius, and the occasion of getting there.
import { ask } from "../../solver/client.js";
import { applyChanges } from "../../state/changes.js";
import { setFields } from "../../state/games.js";
import { commit, current, edit, setSetting, setting } from "../../state/live.js";
import { Announce, Button, Select } from "../ui/controls.tsx";
import { CopyBox, Form } from "../ui/forms.tsx";
import { useReply } from "../ui/reply.ts";
import { openSheet, Sheet } from "../ui/sheets.tsx";
import { classes, count, counted } from "../ui/text.ts";
import { openBee, type Screen } from "./game.ts";

export function Standing({ screen }: { screen: Screen }) {
  const { rank, ranks, sure, found } = screen.progress;
  const names = Object.keys(ranks);
  const reached = names.indexOf(rank);
  return (
    <div id="bee-standing">
      <div class="spread">
        <h2 id="rank">
          {!sure && <small>Probably </small>}
          {rank}
        </h2>
        <b id="bee-points">{counted(found.points, "point")}</b>
      </div>
      <div id="rank-track" role="img" aria-label={`Rank ${reached + 1} of ${names.length}`}>
        {names.map((name, place) => (
          <i key={name} class={classes(place <= reached && "passed", name === rank && "here")} />
        ))}
      </div>
      <Select
        label="Your goal"
        names={Object.fromEntries(screen.goals.map((goal) => [goal, `Goal: ${goal}`]))}
        value={setting("goal")}
        onChange={(goal) => setSetting("goal", goal, { undoable: false })}
      />
      <p id="outlook" class="muted">
        {screen.outlook}
      </p>
      {screen.needs_genius && <Button onClick={openRanks}>Check your rank</Button>}
    </div>
  );
}

export function Reached({ screen: { goal, share } }: { screen: Screen }) {
  // It rejects when the person closes the system's sheet.
  const send = (text: string) => navigator.share({ text }).catch(() => {});
  return (
    <>
      <Announce>{share && `${goal.rank}!`}</Announce>
      {share && (
        <section id="bee-reached" class="stack" aria-label="Goal reached">
          <div class="spread">
            <h2 class="huge">{goal.rank}!</h2>
            {"share" in navigator && <Button onClick={() => send(share)}>Share</Button>}
          </div>
          <CopyBox key={share} label="A text to share, with no spoilers" text={share} />
        </section>
      )}
    </>
  );
}

export const openRanks = () => openSheet(() => <Ranks />);

async function enterGenius(text: string) {
  if (text.trim()) {
    const { changes, message } = await ask("bee.entry.enter_genius", { game: openBee(), text });
    commit(applyChanges, changes);
    return message;
  }
  edit("bee", setFields, { genius: 0 }, { say: "Removed the points for Genius." });
}

function Ranks() {
  const args = { game: openBee(), order: setting("order"), answers: false };
  const progress = useReply("bee.screen.solve", args).value?.progress;
  const { genius } = current("bee");
  return (
    <Sheet id="bee-ranks" title="Points and ranks">
      {progress && (genius > 0 || !progress.exact) && (
        <>
          <p>
            Tap your rank in the game to see the points for Genius. Enter them here to be sure of
            your rank.
          </p>
          <Form
            lines={1}
            id="genius"
            label="Points for Genius"
            placeholder="Points for Genius"
            button="Set"
            initial={String(genius || "")}
            onSubmit={enterGenius}
          />
        </>
      )}
      {progress && (
        <>
          <h3>Points for each rank{!progress.exact && " (estimated)"}</h3>
          <dl id="ranks">
            {Object.entries(progress.ranks).map(([name, points]) => (
              <div key={name} class={classes("spread", name === progress.rank && "here")}>
                <dt>{name}</dt>
                <dd>{count(points)}</dd>
              </div>
            ))}
          </dl>
          <p class="muted">{progress.outlook}</p>
        </>
      )}
    </Sheet>
  );
}
