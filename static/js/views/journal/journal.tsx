// The journal's sheet: which game it is about, and whether it shows stats or the list of games.
import { useState } from "preact/hooks";
import { kindOf } from "../../state/ids.js";
import { shownGame } from "../../state/live.js";
import { Segments } from "../ui/controls.tsx";
import { openSheet, Sheet } from "../ui/sheets.tsx";
import { BeeStats } from "./bee.tsx";
import { Games } from "./games.tsx";
import { WordleStats } from "./wordle.tsx";

const FAMILIES = { wordle: "Wordle", bee: "Spelling Bee" };
const VIEWS = { stats: "Stats", games: "Games" };
type Family = keyof typeof FAMILIES;

function Journal() {
  const kind = kindOf(shownGame());
  const [family, setFamily] = useState<Family>(kind.family === "bee" ? "bee" : "wordle");
  // Games of several boards are in the list, but not in the stats.
  const [view, setView] = useState(kind.boards > 1 ? "games" : "stats");
  const Stats = family === "bee" ? BeeStats : WordleStats;
  return (
    <Sheet id="journal" title="Journal">
      <div class="spread">
        <Segments<Family> label="Journal of" names={FAMILIES} value={family} onChange={setFamily} />
        <Segments label="View" names={VIEWS} value={view} onChange={setView} />
      </div>
      {view === "games" ? <Games key={family} family={family} /> : <Stats />}
    </Sheet>
  );
}

export const openJournal = () => openSheet(() => <Journal />);
