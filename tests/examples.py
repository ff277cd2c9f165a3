"""Puzzles that several tests use."""

from collections import Counter
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"

# An invented set of answers for t/myrifo.
ANSWERS = """fifty foot fort fortify forty mitt moot mortify motif motor motto omit rift riot root
rotor tiff toot tort trim trio trot""".split()  # noqa: SIM905


def hints_text(letters="tmyrifo", answers=ANSWERS, gap="\t", sigma="Σ"):
    """Official Hints for these answers, worked out apart from the code under test."""
    pangrams = [word for word in answers if len(set(word)) == 7]
    perfect = sum(len(word) == 7 for word in pangrams)
    points = sum(1 if len(word) == 4 else len(word) for word in answers) + 7 * len(pangrams)
    lengths = sorted({len(word) for word in answers})

    def row(label, words):
        cells = [sum(len(word) == n for word in words) or "-" for n in lengths]
        return gap.join(map(str, [f"{label}:", *cells, len(words)]))

    starts = sorted({word[0] for word in answers})
    pairs = Counter(word[:2].upper() for word in sorted(answers))
    return "\n".join(
        [
            " ".join(letters.upper()),
            f"WORDS: {len(answers)}, POINTS: {points}, PANGRAMS: {len(pangrams)}"
            + (f" ({perfect} Perfect)" if perfect else ""),
            gap.join(map(str, [*lengths, sigma])),
            *(row(start.upper(), [w for w in answers if w[0] == start]) for start in starts),
            row(sigma, answers),
            "Two letter list:",
            " ".join(f"{pair}-{count}" for pair, count in pairs.items()),
        ]
    )
