"""What the classifier knows of a phrase and of one use. A change here means fitting it again."""

from functools import lru_cache

import numpy as np

from phrasense.encoder import roberta
from phrasense.idioms.classifier.compounds import is_compound, opacity
from phrasense.idioms.lexicon import HOW_OFTEN_LITERAL, PHRASAL_VERB, Entry
from phrasense.phrases.matching import SCATTERED
from phrasense.phrases.notation import SOMEONE, SOMEONES, wordings
from phrasense.phrases.phrase import normal_phrase
from phrasense.phrases.uses import Use

LAYER = 8
DEPARTURES = ("determiner", "modifier", "number", "passive", "continued", "name", "quoted", "loose")

Features = dict[str, np.ndarray]


def of_phrase(phrase: str, entry: Entry | None) -> Features:
    level, compound = entry and (entry.literal or "sometimes"), is_compound(phrase)
    levels = [level == each for each in (*HOW_OFTEN_LITERAL, PHRASAL_VERB, None)]
    return {
        # A compound that is never literal can still be made up afresh: *a strip of red tape*.
        "list": np.array([*levels, compound and level == "never"]),
        "compound": np.array([compound, *np.multiply([compound, *opacity(phrase)], not entry)]),
    }


def of_form(use: Use) -> Features:
    departures = [name in use.departures for name in (*DEPARTURES, SCATTERED)]
    return {"form": np.array([*departures, "name" in use.departures and is_compound(use.phrase)])}


def as_read(use: Use, entry: Entry | None) -> Features:
    """RoBERTa's vectors. Only they can tell whether a phrase that no list has is an idiom."""
    span = roberta.span_vectors([use], [LAYER])[0, 0]
    unlisted = np.full_like(span, np.nan) if entry else span
    return {"span": span, "shift": span - _alone(use.phrase), "unlisted_span": unlisted}


def _cited(phrase: str) -> Use:
    """The phrase's plainest wording, outside any sentence."""
    text = " ".join(wordings(normal_phrase(phrase))[0])
    return Use.whole(text.replace(SOMEONES, "your").replace(SOMEONE, "someone"))


@lru_cache(5_000)
def _alone(phrase: str) -> np.ndarray:
    return roberta.span_vectors([_cited(phrase)], [LAYER])[0, 0]
