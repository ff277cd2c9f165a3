// A game's id: DATE for the day's puzzle, or DATE/WORDS.COPY. See puzzle_core/saved/ids.py.
export const GAMES = ["wordle", "bee"];
export const STANDARD = "standard";

export function parseId(id) {
  const [date, words = STANDARD, copy = ""] = id.split(/[/.]/);
  return { date, words, copy };
}

export const formatId = ({ date, words, copy }) => (copy ? `${date}/${words}.${copy}` : date);

export const isSharedId = (id) => id.endsWith(".shared");
export const isPracticeId = (id) => isSharedId(id) || id.endsWith(".example");

/** The first numbered copy for this date and these words that `isTaken` does not claim. */
export function freeCopy({ date, words }, isTaken) {
  for (let copy = 1; ; copy += 1) {
    const id = formatId({ date, words, copy });
    if (!isTaken(id)) return id;
  }
}
