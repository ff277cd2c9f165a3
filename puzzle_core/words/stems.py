"""Regular English endings. Callers check the guesses made here against a dictionary."""

from collections.abc import Iterator

INFLECTIONS = ("s", "ed", "ing", "er", "est")


def stems(word: str, ending: str) -> Iterator[str]:
    """What `word` may have been before `ending` was added, likeliest spelling first."""
    base = word.removesuffix(ending)
    if base == word or len(base) < 2:
        return
    if ending == "s":
        yield from _singulars(base)
        return
    if ending[0] in "aeiouy":
        yield base + "e"
        if base[-1] == base[-2]:
            yield from (base, base[:-1]) if base[-1] in "lsfz" else (base[:-1], base)
            return
    if base[-1] == "i":
        yield base[:-1] + "y"
    if ending == "ing" and base[-1] == "y":
        yield base[:-1] + "ie"
    if len(base) > 2 or base[-1] in "aeiou":
        yield base


def _singulars(base: str) -> Iterator[str]:
    if len(base) > 2 and not base.endswith("s"):
        yield base
    if base.endswith("ie"):
        yield base[:-2] + "y"
    if base.endswith(("se", "xe", "ze", "che", "she", "oe")):
        yield base[:-1]


def inflected_from(word: str) -> Iterator[str]:
    for ending in INFLECTIONS:
        yield from stems(word, ending)
