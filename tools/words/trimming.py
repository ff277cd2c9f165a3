"""Makes a WordNet gloss into a short, whole line, and rewords it where it names the word."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache

from puzzle_core.words.spoilers import spoilers
from puzzle_core.words.stems import inflected_from
from puzzle_core.words.vetted import crude_words, slurs

from .sources import own_list, zipf
from .wordnet import Sense, WordNet
from .written import LONGEST, fault

_SHORTEST_CUT = 35  # characters: less is seldom enough to solve
_KNOWN = 2.3  # Zipf frequency: a rarer synonym is harder than the word
_ENOUGH = 25  # characters: a shorter gloss gains from a synonym
_ASIDE = re.compile(r"\s*\([^()]*\)")
# A phrase is whole just before these.
_BOUNDARY = re.compile(
    r",? (?:especially|usually|typically|often|such as|e\.g\.|as in|that|which|who|whose|where|when"
    r"|having|with|used (?:in|as|for|to)|characterized by|consisting of|including|in order to"
    r"|so that|because|but|native to|found in|resembling)\b|: | -- ?"
)
# What follows a whole phrase and this is a second sense, which only muddles the first.
_AFTERTHOUGHT = re.compile(r",? or (?:an?|any|the) ")
_DANGLING = re.compile(
    r"\b(?:a|an|the|and|or|of|in|on|to|by|for|from|at|as|with|into|is|are|was|be|been|has|have|so"
    r"|such|that|which|who|than|but|not|its|their|any|some|more|most|very|through|during|between"
    r"|under|\w+ly|\w+ed|\w+ing|way|fact|one|those)$"
    r"|\b(?:between|both|either)\b(?!.* (?:and|or) )"
)
_INSULT = re.compile(
    "ethnic slur|offensive (term|name|word|slang)|derogatory|disparaging|pejorative"
    r"|\bNegr(o|oid|oes)\b|mentally (retarded|deficient)|subnormal intell|Gyps(y|ies)|Eskimo"
    r"|mentally irregular|mental retardation|street names? for|\b(slut|slattern|whore)s?\b"
)
_UNWELCOME = re.compile(r"obscene|vulgar|racial|sexual|homosexual|prostitut|masturbat|\bsex\b")
_RUDE = slurs() | crude_words()
_INSULTING_USES = {"ethnic_slur", "disparagement", "derogation", "depreciation"}


def may_show(word: str, sense: Sense, wordnet: WordNet) -> bool:
    """A crude word has its written clues alone. dropped.txt has the insults that WordNet does not
    mark."""
    return not (
        word in _RUDE
        or _INSULT.search(sense.gloss.partition('"')[0])
        or _INSULTING_USES.intersection(wordnet.linked(sense, ";u"))
        or slurs().intersection(re.findall("[a-z]+", gloss_of(sense).lower()))
        or sense.gloss.strip().startswith(_dropped().get(word, ()))
    )


@cache
def _dropped() -> dict[str, tuple[str, ...]]:
    starts = defaultdict[str, tuple[str, ...]](tuple)
    for word, *start in own_list("dropped.txt"):
        starts[word] += (" ".join(start),)
    return starts


def is_unwelcome(sense: Sense, wordnet: WordNet) -> bool:
    """A sense to show only for a word that has no other."""
    return "obscenity" in wordnet.linked(sense, ";u") or bool(_UNWELCOME.search(gloss_of(sense)))


def gloss_of(sense: Sense) -> str:
    """The main clause, which may be long, and may name the word."""
    clause = _clauses(sense)[0]
    return next(_shortenings(clause), _ASIDE.sub("", clause).strip() or clause)


def clue_of(word: str, sense: Sense, wordnet: WordNet) -> str | None:
    """A line for this sense that keeps the rules for clues, in WordNet's own words."""
    main, *others = _clauses(sense)
    # A noun's later clauses are remarks, such as "used in salads". Those of the rest say it again.
    for clause in [main, *(others if sense.part != "noun" else ())]:
        for text in _shortenings(clause):
            if not fault(word, text) and not named(word, text, sense, wordnet):
                new = [synonym for synonym in _synonyms(word, sense) if synonym not in text]
                while new and len(text) < _ENOUGH:
                    text += f"; {new.pop(0)}"
                return text
    return None


def named(word: str, text: str, sense: Sense, wordnet: WordNet) -> set[str]:
    """The word's relatives in this text, with their stems. Some only WordNet knows as such."""
    kin = {other for other in wordnet.linked(sense, "+", "\\") if other[:2] == word[:2]}
    near = {other for other in sense.synonyms if _ratio(word, other) > 0.75}
    most = word[: max(4, len(word) - 2)]
    found = set()
    for token in re.findall("[a-z]+", text.lower()):
        forms = {token, *inflected_from(token)}
        if spoilers(word, token) or forms & (kin | near) or token.startswith(most):
            found |= forms
    return found


def synonyms_of(word: str, sense: Sense) -> str | None:
    """For a sense whose gloss names the word."""
    text = "; ".join(_synonyms(word, sense)[:3])
    return None if fault(word, text) else text


def kind_of(word: str, sense: Sense, wordnet: WordNet) -> str | None:
    """The last resort: what the thing is an example of."""
    lead = "a way to" if sense.part == "verb" else "a kind of"
    texts = (f"{lead} {kind}" for kind in _spaced(wordnet.linked(sense, "@")))
    return next((text for text in texts if not fault(word, text)), None)


def _clauses(sense: Sense) -> list[str]:
    text = sense.gloss.partition('"')[0].replace("`", "'")
    text = re.sub(r"\([^()]*$", "", text)  # an aside that held the first quotation
    text = _ASIDE.sub(lambda aside: "" if ";" in aside[0] else aside[0], text)
    clauses = (re.sub(r"\be\.g\.$", "", c.strip()).strip(" :,") for c in text.split(";"))
    return [c if c.endswith("etc.") else c.rstrip(".") for c in clauses if c] or [""]


def _shortenings(clause: str) -> Iterator[str]:
    """Whole phrases that are short enough, longest first."""
    bare = _ASIDE.sub("", clause).strip(" :,")
    cuts = (bare[: cut.start()].rstrip(" ,") for cut in _BOUNDARY.finditer(bare))
    whole = [cut for cut in cuts if len(cut) >= _SHORTEST_CUT and not _DANGLING.search(cut)]
    first = _AFTERTHOUGHT.split(bare)[0]
    terse = first != bare and len(first) >= _SHORTEST_CUT and not _DANGLING.search(first)
    for text in (*[first] * terse, clause, bare, *reversed(whole)):
        if 3 <= len(text) <= LONGEST and text.count("(") == text.count(")"):
            yield text


def _synonyms(word: str, sense: Sense) -> list[str]:
    known = (s for s in _spaced(sense.synonyms) if zipf(s) >= _KNOWN and s not in _RUDE)
    return [s for s in known if not fault(word, s) and not _alike(word, s)]


def _spaced(words: Sequence[str]) -> list[str]:
    """Without Latin names and abbreviations, which help nobody."""
    return [word.replace("_", " ") for word in words if word.islower()]


def _alike(word: str, synonym: str) -> bool:
    """Another spelling, such as CALIPH for CALIF, is as good as the word."""
    return synonym[:2] == word[:2] or _ratio(word, synonym) > 0.6


def _ratio(word: str, other: str) -> float:
    return SequenceMatcher(None, word, other).ratio()
