"""Fit the classifier's weights, and cross-validate them by idiom."""

import random
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from phrasense.encoder.heads import fit_logistic
from phrasense.english.function_words import function_words
from phrasense.english.morphology import lemma, likeliest_part
from phrasense.english.tokens import tokenize
from phrasense.english.wordnet import lemmas
from phrasense.idioms.classifier.features import Features
from phrasense.idioms.classifier.regression import Pair, Regression, Weights
from phrasense.idioms.lexicon import shipped_lexicon
from phrasense.phrases.phrase import analyse
from phrasense.phrases.uses import Use
from phrasense.run.schemas.idioms import LabelledUse

Source = Literal["magpie", "written", "plain"]
# A letter for each token: Adjective, Noun, Verb, Determiner or Preposition.
_PLAIN_SHAPES = {"NN": 500, "VDN": 300, "AN": 900, "PDN": 300}
_LETTERS = dict.fromkeys(["a", "the"], "D") | dict.fromkeys(["in", "on", "at", "from", "with"], "P")
_USE_SCALES = {"kind": 1.0, "how_often_literal": 0.2, "form": 1.0, "corpus": 0.4}
_USE_SCALES |= {"shift": 2.0, "context": 1.0, "neighbours": 0.5, "unlisted_phrase": 2.0}
_USE_SCALES |= {"cosines": 0.4, "unlisted_cosines": 0.3}
_USE_SCALES |= {"phrase_cosines": 0.4, "unlisted_phrase_cosines": 0.3}
_PHRASE_SCALES = {"kind": 4.0, "how_often_literal": 4.0, "unlisted_phrase": 4.0}
_PHRASE_SCALES |= {"phrase_cosines": 0.4, "unlisted_phrase_cosines": 0.4}
_WITHOUT_ENCODER = ("kind", "how_often_literal", "form", "corpus")


@dataclass(frozen=True)
class Settings:
    """Chosen by cross-validation by idiom, on MAGPIE, SemEval and AStitch together."""

    variance: float = 0.2  # of the prior on each weight
    # How freely each group is weighed. Cosines and the corpus's are standardised first.
    use_scales: Mapping[str, float] = field(default_factory=_USE_SCALES.copy)
    phrase_scales: Mapping[str, float] = field(default_factory=_PHRASE_SCALES.copy)
    most_sentences: int = 30  # of one label that are encoded for an idiom
    effective_sentences: int = 10  # that they count for together
    literal: float = 2.0  # what a literal sentence of MAGPIE counts for, as they are the rarer
    one_sided: float = 0.3  # and a sentence of an idiom that hardly has both readings
    written: float = 3.0
    plain: float = 0.1


class Example(NamedTuple):
    use: Use
    literal: bool
    source: Source
    features: Features


def sampled(rows: Sequence[LabelledUse], settings: Settings) -> Iterator[LabelledUse]:
    seen: Counter[tuple[str, bool]] = Counter()
    for row in random.Random(0).sample(rows, len(rows)):
        seen[key := (row["phrase"], row["literal"])] += 1
        if seen[key] <= settings.most_sentences:
            yield row


def plain_phrases(rows: Sequence[LabelledUse]) -> Iterator[LabelledUse]:
    """Other words of the same sentences, taken as literal unless a list has them as a phrase."""
    wanted = Counter(_PLAIN_SHAPES)
    for row in random.Random(0).sample(rows, len(rows)):
        tokens = tokenize(row["sentence"])
        letters = "".join(map(_letter, tokens))
        for shape in +wanted:
            if not (found := re.search(f"{shape}(?!N)", letters)):
                continue
            first, *middle, last = tokens[found.start() : found.end()]
            first = lemma(first, "verb") if shape[0] == "V" else first
            phrase = " ".join([first, *middle, last if middle else lemma(last, "noun")])
            is_listed = shipped_lexicon().get(phrase) or phrase.replace(" ", "_") in lemmas("noun")
            if not (is_listed or set(analyse(phrase).words) & set(analyse(row["phrase"]).words)):
                wanted[shape] -= 1
                yield {"phrase": phrase, "sentence": row["sentence"], "literal": True}
                break


def _letter(token: str) -> str:
    if token in function_words() or not (token.isalpha() and token.islower()):
        return _LETTERS.get(token, "-")
    return {"adjective": "A", "noun": "N", "verb": "V"}.get(likeliest_part(token) or "", "-")


def fold_of(phrase: str, folds: int) -> int:
    """By its last word, so that *through the roof* and *go through the roof* fall together."""
    return zlib.crc32(analyse(phrase).words[-1].encode()) % folds


def fit(examples: Sequence[Example], settings: Settings) -> Weights:
    sizes = Counter((each.source, each.use.phrase, each.literal) for each in examples)

    def for_use(each: Example) -> float:
        if each.source != "magpie":
            return getattr(settings, each.source)
        both = [sizes["magpie", each.use.phrase, label] for label in (False, True)]
        return (
            min(1, settings.effective_sentences / both[each.literal])
            * (settings.literal if each.literal else 1)
            * (settings.one_sided if min(both) < 2 else 1)
        )

    def for_phrase(each: Example) -> float:
        """Each phrase counts once, and its labels as often as they occur."""
        both = sum(sizes[each.source, each.use.phrase, label] for label in (False, True))
        return 1 / both

    def pair(use: Mapping[str, float], phrase: Mapping[str, float]) -> Pair:
        return Pair(
            _regression(examples, use, list(map(for_use, examples)), settings),
            _regression(examples, phrase, list(map(for_phrase, examples)), settings),
        )

    scales = settings.use_scales, settings.phrase_scales
    return Weights(
        pair(*scales),
        pair(*({name: own[name] for name in own if name in _WITHOUT_ENCODER} for own in scales)),
        sorted({each.use.phrase for each in examples}),
    )


def _regression(
    examples: Sequence[Example],
    scales: Mapping[str, float],
    counts: Sequence[float],
    settings: Settings,
) -> Regression:
    groups = {name: np.array([e.features[name] for e in examples], np.float32) for name in scales}
    factors = []
    for name, values in groups.items():
        spread = np.ma.masked_invalid(values).std(axis=0).filled(1)
        factors.append(
            scales[name]
            / (spread if name.endswith(("cosines", "corpus")) else np.ones_like(spread))
        )
    values = np.hstack(list(groups.values()))
    means, factor = np.ma.masked_invalid(values).mean(axis=0).filled(0), np.concatenate(factors)
    inputs = Regression([], means, factor, np.empty(0), 0).scaled(values)
    inputs = np.c_[inputs, np.ones(len(inputs))].astype(np.float32)
    variances = np.append(np.full(len(means), settings.variance), 1)
    literal = np.array([each.literal for each in examples])
    *weights, constant = fit_logistic(inputs, literal, variances, counts=np.array(counts))
    return Regression(list(scales), means, factor, np.array(weights), float(constant))
