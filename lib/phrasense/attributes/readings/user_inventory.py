"""Choose among a user's own attributes, or none of them, from their names and definitions."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from phrasense.attributes.inventory import InventoryEntry, canonical_name
from phrasense.attributes.readings.built_in import UNSELECTED, chances, readings
from phrasense.attributes.readings.context import clause_around, text_vector
from phrasense.attributes.readings.cue_words import (
    Cues,
    Topic,
    Vocabulary,
    content_words,
    topics,
    word_list,
)
from phrasense.attributes.readings.examples import Features
from phrasense.attributes.readings.knowledge import NONE, weights
from phrasense.attributes.readings.noun_kinds import kinds_vector
from phrasense.attributes.readings.word_vectors import word_vector
from phrasense.encoder import minilm
from phrasense.english.morphology import lemma, likeliest_part
from phrasense.phrases.pairs import Pair

# The built-in readings that only praise or blame.
_VERDICTS = ("QUALITY", "GOOD", "NICENESS", "PLEASANTNESS", "HAPPINESS", "ORDINARINESS")
_FADING = 0.85  # a cue in the sentence loses this factor for each content word on the way to it
_SEED_SHARE = 0.98  # of the chance goes to the attributes whose rows list the adjective
_word_vector = partial(word_vector, with_encoder=True)


class OwnInventory:
    def __init__(
        self,
        entries: Sequence[InventoryEntry],
        with_encoder: bool,
        known_topics: Sequence[Topic] | None = None,
    ) -> None:
        self._entries, self._with_encoder = entries, with_encoder
        self._cues = Vocabulary(entries, topics() if known_topics is None else known_topics)
        self._names = [canonical_name(entry.name) for entry in entries]
        self._seeds: dict[str, list[int]] = {}
        for column, entry in enumerate(entries):
            for adjective in " ".join(entry.adjectives).split():
                self._seeds.setdefault(lemma(adjective, "adjective"), []).append(column)

    def chances(self, pair: Pair) -> np.ndarray:
        """The chance of each attribute, and last of none."""
        regression = "own" if self._with_encoder else "own_without_encoder"
        found = chances(self.features(pair), weights(regression))
        # *Heavy smoker* is not about WEIGHT in a user's inventory either.
        if self._names[found[:-1].argmax()] in readings(pair, self._with_encoder).out_of_place:
            found[:-1] *= UNSELECTED
            found[-1] = 1 - found[:-1].sum()
        if columns := self._seeds.get(pair.adjective):
            among_them = found[columns] / found[columns].sum()
            found *= 1 - _SEED_SHARE
            found[columns] += _SEED_SHARE * among_them
        return found

    def features(self, pair: Pair) -> Features:
        cues, adjective = self._cues, pair.adjective
        built_in = readings(pair, self._with_encoder).chances
        verdict = max(
            adjective in word_list("verdicts"), sum(built_in.get(name, 0) for name in _VERDICTS)
        )
        before, after = clause_around(pair)
        is_whole = not pair.noun or pair.noun in word_list("wholes")
        # In *battery life*, the word before the noun says more than the noun.
        compound = rf"(\w+) {re.escape(pair.noun or '-')}(?:e?s)?\b"
        modifiers = re.findall(compound, f"{before} . {after}".lower())[:1]
        nouns = [pair.noun, *(word for word in modifiers if likeliest_part(word) == "noun")]
        by_reading = sum(
            (
                chance * np.maximum(cues.named.of(name.lower()), cues.subjects.of(name.lower()))
                for name, chance in built_in.items()
                if name not in (*_VERDICTS, NONE)
            ),
            cues.named.of(),
        )
        by_noun = np.maximum(cues.defined.of(*nouns), cues.nouns.of(*nouns))
        found = {
            "adjective_is_named": (1 - verdict)
            * np.maximum(cues.named.of(adjective), cues.defined.of(adjective)),
            "adjective_is_cue": cues.adjectives.of(adjective),
            "adjective_is_typical": cues.typical.of(adjective),
            "built_in_reading": by_reading,
            "noun_is_named": cues.named.of(*nouns),
            "noun_is_cue": by_noun,
            "verdict_on_noun": verdict * np.maximum(by_noun, cues.named.of(*nouns)),
        }
        # The less the two words point to any attribute, the more the rest of the sentence counts.
        by_words = max(values.max() for values in found.values())
        nearby = self._nearby(before, after, pair)
        found |= {"cue_nearby": nearby, "only_cue_nearby": max(0, 1 - by_words) * nearby}
        # In *expensive battery* the adjective names one attribute and the noun another.
        by_adjective = np.maximum(found["adjective_is_named"], found["adjective_is_cue"])
        found["adjective_beside_noun"] = by_adjective * found["noun_is_named"].max()
        found["noun_kind"] = (not is_whole) * self._kinds.nearest(pair.noun or "")
        found["verdict_on_kind"] = verdict * found["noun_kind"]
        if self._with_encoder:
            found |= self._resemblances(pair, f"{before}{adjective}{after}", verdict, is_whole)
        for_none = {
            "none": 1,
            "none_verdict": verdict,
            "none_verdict_on_whole": verdict * is_whole,
            "none_built_in": max(built_in.get(NONE, 0), adjective in word_list("pointing")),
        }
        last = np.arange(len(self._entries) + 1) == len(self._entries)
        return {name: np.append(values, 0) for name, values in found.items()} | {
            name: value * last for name, value in for_none.items()
        }

    def _nearby(self, before: str, after: str, pair: Pair) -> np.ndarray:
        cues, strongest = self._cues, self._cues.named.of()
        for words in (content_words(before)[::-1], content_words(after)):
            for distance, word in enumerate(word for word in words if word != pair.noun):
                found = [each.of(word) for each in (cues.named, cues.defined, cues.nouns)]
                strongest = np.maximum(strongest, _FADING**distance * np.max(found, axis=0))
        return strongest

    def _resemblances(self, pair: Pair, clause: str, verdict: float, is_whole: bool) -> Features:
        phrase = self._descriptions @ text_vector(pair.text)
        has_clause = len(clause) > len(pair.text)
        around = self._descriptions @ text_vector(clause) if has_clause else phrase
        return {
            "phrase_resembles": phrase,
            "clause_resembles": around,
            "adjective_resembles": (1 - verdict) * self._adjectives.nearest(pair.adjective),
            "noun_resembles": (not is_whole) * self._nouns.nearest(pair.noun or ""),
        }

    @cached_property
    def _descriptions(self) -> np.ndarray:
        parts = ([e.name.replace("_", " ").lower(), *e.nouns, e.definition] for e in self._entries)
        return minilm.encode([", ".join(filter(None, each)) for each in parts])

    @cached_property
    def _adjectives(self) -> "_CueVectors":
        cues = self._cues
        listed = cues.named, cues.defined, cues.adjectives, cues.typical
        return _CueVectors(_word_vector, *listed)

    @cached_property
    def _nouns(self) -> "_CueVectors":
        cues = self._cues
        return _CueVectors(_word_vector, cues.named, cues.defined, cues.nouns)

    @cached_property
    def _kinds(self) -> "_CueVectors":
        return _CueVectors(kinds_vector, self._cues.named, self._cues.defined, self._cues.nouns)


class _CueVectors:
    def __init__(self, vector: Callable[[str], np.ndarray], *cues: Cues) -> None:
        self._vector, self._zeros = vector, cues[0].of()
        # The empty word has a zero vector, and serves an inventory without a single cue.
        listed = [("", 0, 0.0), *(cue for each in cues for cue in each.listed)]
        self._columns = np.array([column for _, column, _ in listed])
        self._vectors = np.array([vector(word) * share for word, _, share in listed])

    def nearest(self, word: str) -> np.ndarray:
        """For each attribute, the word's cosine to the nearest of its cues."""
        found = self._zeros.copy()
        np.maximum.at(found, self._columns, self._vectors @ self._vector(word))
        return found
