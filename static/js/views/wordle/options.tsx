// At the foot of the screen: the game's rules, and how to use the board.
import { MOST_ROWS } from "../../constants.js";
import { editGame, setFields } from "../../state/games.js";
import { kindOf } from "../../state/ids.js";
import { commit } from "../../state/live.js";
import { put } from "../../state/records.js";
import type { State } from "../../types.js";
import { Button, Fold, Select, Switch } from "../ui/controls.tsx";
import { upTo } from "../ui/text.ts";
import { WaysIn } from "./entry.tsx";
import type { Game } from "./game.ts";

/** The next game starts in the same mode. */
function putHard(now: State, hard: boolean) {
  const changed = editGame(now, { game: "wordle", change: setFields, args: { hard } });
  return put(changed, "settings", "hard", hard);
}

function RowLimit({ game }: { game: Game }) {
  const fewest = Math.min(game.rules.rows, Math.max(game.rules.boards, game.rows.length));
  const counts = upTo(MOST_ROWS + 1).slice(fewest);
  const set = (rows: number) => game.set({ limit: rows === kindOf(game.kind).rows ? 0 : rows });
  return (
    <Select
      label="Rows"
      names={Object.fromEntries(counts.map((rows) => [rows, `${rows} rows`]))}
      value={`${game.rules.rows}`}
      onChange={(rows) => set(Number(rows))}
    />
  );
}

export function Options({ game, onEdit }: { game: Game; onEdit: (index: number) => void }) {
  const { rows, rules } = game;
  return (
    <div id="options">
      <div class="actions centered">
        {rows.length > 0 && !game.isOver && <WaysIn />}
        {rules.boards === 1 ? (
          <Switch
            label="Hard mode"
            isOn={game.record.hard}
            onChange={(on) => commit(putHard, on)}
          />
        ) : (
          rows.length === 0 && <RowLimit game={game} />
        )}
      </div>
      {rules.boards > 1 && rows.length > 0 && (
        <Fold summary="Change a guess, or the number of rows">
          <div class="actions">
            {rows.map(({ word }, index) => (
              <Button
                aria-label={`Edit or remove row ${index + 1}, ${word}`}
                onClick={() => onEdit(index)}
              >
                {index + 1} <span class="word">{word}</span>
              </Button>
            ))}
            <RowLimit game={game} />
          </div>
        </Fold>
      )}
      <Fold summary="How to use the board">
        <p>Tap a tile to change its color. The number by a row is how many likely words it left.</p>
        <p>
          On a keyboard, type a word and then its colors: B or / for gray, Y or # for yellow, and G
          or + for green.
        </p>
      </Fold>
    </div>
  );
}
