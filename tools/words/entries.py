"""Decides what the definition files say of each word."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from puzzle_core.words.definitions import clue_for
from puzzle_core.words.forms import FORMS, Form, derivations
from puzzle_core.words.glossary import ANY_PART, MAIN_VERB, NO_CLUE, POINTER, Meaning, meanings
from puzzle_core.words.vetted import slurs

from . import relatives, trimming
from .choosing import Chooser
from .relatives import LETTERS
from .sources import zipf
from .wordnet import Sense, WordNet

# By a word's expected appearances in a day's puzzles, with those of its regular forms.
_SENSES_KEPT = ((1e-3, 3), (1e-4, 2), (0.0, 1))
_COMPARED = 1e-5  # below this, and for an unfamiliar word, WordNet's first sense stands
_FAMILIAR = 3.0  # Zipf frequency
_VERBS_TRIED = 2  # later senses are too odd
_WELL_USED = 3  # times in WordNet's tagged corpus


class Glossary:
    def __init__(
        self,
        worth: Mapping[str, float],
        written: Mapping[str, Sequence[str]],
        verbs: Mapping[str, str],
        wordnet: WordNet,
    ) -> None:
        self._wordnet, self._written, self._verbs = wordnet, written, verbs
        self._senses = cache(self._fit_senses)
        self._stems = {w: found for w in worth if (found := relatives.regular(w, self._senses))}
        self._worth = defaultdict(float, worth)
        self._parts_needed: dict[str, set[str]] = defaultdict(set)
        for word, (form, stem) in self._stems.items():
            self._worth[stem] += worth[word]
            self._parts_needed[stem].add(form.parts)
        self._irregular = {
            w: found for w in worth if (found := relatives.irregular(w, self._senses))
        }
        words = {*self._worth, *written, *(stem for _, stem in self._irregular.values())}
        compared = (w for w in words if self._senses(w) and self._is_compared(w))
        self._chooser = Chooser({word: self._senses(word) for word in compared}, written)
        self.entries = {word: own for word in sorted(words) if (own := self._own_fields(word))}
        for word in sorted(words - written.keys() - slurs(), key=_turn):
            self._settle(word)

    def _is_compared(self, word: str) -> bool:
        return word in self._written or self._worth[word] >= _COMPARED or zipf(word) >= _FAMILIAR

    def _fit_senses(self, word: str) -> list[Sense]:
        fit = [s for s in self._wordnet.senses(word) if trimming.may_show(word, s, self._wordnet)]
        return [sense for sense in fit if not trimming.is_unwelcome(sense, self._wordnet)] or fit

    def _own_fields(self, word: str) -> list[str]:
        if clues := self._written.get(word):
            fields = [(MAIN_VERB if clue.startswith("to ") else ANY_PART) + clue for clue in clues]
            others, needed = self._chooser.other_than(word, clues), set()
        elif senses := self._chooser.ordered(word, self._senses(word)):
            fields, others = [self._field(word, senses[0])], senses[1:]
            needed = self._parts_needed[word]
        else:
            return []
        safe = [(s, text) for s in others if (text := trimming.clue_of(word, s, self._wordnet))]
        kept = next(count for least, count in _SENSES_KEPT if self._worth[word] >= least)
        fields += [LETTERS[s.part] + text for s, text in safe][: max(0, kept - len(fields))]
        for parts in sorted(needed):
            best = next((self._field(word, s) for s in senses if LETTERS[s.part] in parts), None)
            if best and best[1] != NO_CLUE:
                fields += [best] if ANY_PART + best[1:] not in fields else []
            elif best:  # DOCK as a verb is "come into dock", so DOCKED takes the noun's clue
                place = next((n for n, field in enumerate(fields) if field[1] != NO_CLUE), 0)
                fields[place] = ANY_PART + fields[place][1:]
        if word in self._verbs:
            has_own = any(field[0] == MAIN_VERB for field in fields)
            fields += [] if has_own else [MAIN_VERB + self._verbs[word]]
        elif clues and "v" in self._parts_needed[word] and (verb := self._other_verb(word)):
            fields = [field for field in fields if field != "v" + verb] + [MAIN_VERB + verb]
        return list(dict.fromkeys(fields))

    def _other_verb(self, word: str) -> str | None:
        """BEARING is not about the animal, though the clue for BEAR may be."""
        verbs = [s for s in self._chooser.ordered(word, ()) if s.part == "verb"]
        if any(clue.startswith("to ") for clue in self._written[word]) or not verbs:
            return None
        if any(self._chooser.nearest(word, clue).part == "verb" for clue in self._written[word]):
            return None
        texts = (trimming.clue_of(word, verb, self._wordnet) for verb in verbs[:_VERBS_TRIED])
        return next(filter(None, texts), None)

    def _settle(self, word: str) -> None:
        """Leaves the word a clue for its first sense if there is one, in as few bytes as may be."""
        own = self.entries.pop(word, [])
        inferred = self._meanings(word)
        for fields in self._options(word, own, inferred):
            self.entries[word] = fields
            found = self._meanings(word)
            # A stem whose first sense has no clue may have been given another wording of it.
            if any(
                clue_for(word, meaning) for meaning in found[: 2 if found and found[0].forms else 1]
            ):
                break
        else:
            self.entries[word] = own
            self.entries[word] = [*own[:1], *self._last_resort(word), *own[1:]]
        if not self.entries[word] or self._meanings(word) == inferred:
            del self.entries[word]

    def _options(self, word: str, own: list[str], inferred: list[Meaning]) -> Iterator[list[str]]:
        stem = self._stems.get(word) or self._irregular.get(word)
        if stem and (not own or self._is_mere_form(word, *stem)):
            yield [_pointer(*stem), *(own[:1] if self._worth[word] >= _SENSES_KEPT[0][0] else ())]
        if not own:
            if inferred and len(inferred[0].forms) == 1 and len(inferred[0].headword) > 3:
                yield []
            for sense in self._wordnet.senses_spelt_otherwise(word):
                if trimming.may_show(word, sense, self._wordnet):
                    yield [self._field(word, sense)]
            yield []
            return
        yield own
        # The gloss names a relative, as in "in a happy manner", so that relative's clue will do.
        first = self._chooser.ordered(word, self._senses(word))[0]
        named = trimming.named(word, trimming.gloss_of(first), first, self._wordnet)
        if stem:
            yield [_pointer(*stem), *own[1:]]
        yield from ([_pointer(f, s), *own[1:]] for f, s in derivations(word) if s in named)
        # Only those that are settled. SING is "deliver by singing", and SINGING will point back.
        others = (o for o in named if _turn(o) < _turn(word) or o in self._written)
        for relative in sorted(others, key=lambda other: (-len(other), other)):
            if relative in self._wordnet.linked(first, "+", "\\") and self._senses(relative):
                yield [_pointer(FORMS[first.part], relative), *own[1:]]

    def _last_resort(self, word: str) -> list[str]:
        """Another wording of the first sense, whose gloss stays for those who ask the meaning."""
        for sense in self._chooser.ordered(word, self._senses(word))[:1]:
            text = trimming.synonyms_of(word, sense)
            if not text and not any(clue_for(word, m) for m in self._meanings(word)):
                text = trimming.kind_of(word, sense, self._wordnet)
            if text:
                return [LETTERS[sense.part] + text]
        return []

    def _is_mere_form(self, word: str, form: Form, stem: str) -> bool:
        """TILLING is first of all a form of TILL, but EVENING and TOWER are words of their own."""
        senses = self._senses(word)
        is_noun = any(s.part == "noun" and s.uses >= _WELL_USED for s in senses)
        if form.name == "-er" and any(sense.part == "noun" for sense in senses):
            return False
        lead = 0.5 if form.name == "-ed" else 0  # DETECTED is more common than DETECT
        is_rarer = form.is_affix and zipf(word) < zipf(stem) + lead
        return not is_noun and (is_rarer or form.name == "irregular")

    def _meanings(self, word: str) -> list[Meaning]:
        return meanings(word, lambda headword: self.entries.get(headword, ()))

    def _field(self, word: str, sense: Sense) -> str:
        text = trimming.clue_of(word, sense, self._wordnet)
        return LETTERS[sense.part] + (text or NO_CLUE + trimming.gloss_of(sense))


def _turn(word: str) -> tuple[int, str]:
    """Shortest first, so that a stem is settled before the words that lean on it."""
    return len(word), word


def _pointer(form: Form, stem: str) -> str:
    return f"{POINTER}{form.name} {stem}"
