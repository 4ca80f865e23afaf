"""The classifier at work. It needs no corpus, and no answer depends on what else is asked."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from phrasense.encoder.heads import logistic
from phrasense.encoder.runtime import each
from phrasense.idioms.classifier import features
from phrasense.idioms.classifier.compounds import is_compound
from phrasense.idioms.classifier.regression import Weights, read_weights
from phrasense.idioms.lexicon import Entry, listed
from phrasense.phrases.matching import find_use
from phrasense.phrases.phrase import normal_phrase
from phrasense.phrases.uses import Use

if TYPE_CHECKING:
    from phrasense.idioms.classifier.labels import IdiomCorrections
    from phrasense.run.schemas.idioms import LabelledUse


class Classifier:
    """`entries` are a user's own idioms. Without `lexicon`, no other phrase counts as listed.

    >>> use = find_use("break the ice", "He told a joke to break the ice.")
    >>> bool(Classifier().literal([use])[0] < 0.5)
    True
    """

    def __init__(
        self,
        labels: Sequence["LabelledUse"] = (),
        entries: Iterable[Entry] = (),
        encoder: bool = True,
        lexicon: bool = True,
        weights: Weights | None = None,
    ) -> None:
        self.has_encoder, self._lexicon = encoder, lexicon
        self._weights = weights or read_weights()
        self._fullest = self._weights.with_encoder if encoder else self._weights.without_encoder
        self._own_entries = {normal_phrase(entry.phrase): entry for entry in entries}
        self.entry, self._of_phrase = cache(self._entry), cache(self._phrase_features)
        self._corrections = self._learn(labels) if labels else None

    def literal(self, uses: Sequence[Use]) -> np.ndarray:
        """λ of each use."""
        return logistic(np.array(each(self._log_odds, uses), float))

    def expected_kappa(self, phrase: str) -> float:
        """The share of literal uses that the phrase alone suggests."""
        model = self._weights.phrase
        taught = self._corrections.level(phrase) if self._corrections else 0
        return float(logistic(model.log_odds(model.inputs(self._of_phrase(phrase))) + taught))

    def _entry(self, phrase: str) -> Entry | None:
        """The user's entry, with what it leaves empty taken from the shipped list."""
        own = self._own_entries.get(normal_phrase(phrase))
        shipped = listed(phrase) if self._lexicon else None
        if own and shipped:
            return Entry(own.phrase, own.meaning or shipped.meaning, own.literal or shipped.literal)
        return own or shipped

    def _phrase_features(self, phrase: str) -> features.Features:
        return features.of_phrase(phrase, self.entry(phrase))

    def _inputs(self, use: Use) -> np.ndarray:
        read = features.as_read(use, self.entry(use.phrase)) if self.has_encoder else {}
        return self._fullest.inputs(self._of_phrase(use.phrase) | features.of_form(use) | read)

    def _log_odds(self, use: Use) -> float:
        if not self._corrections and is_settled(use, self.entry(use.phrase)):
            model = self._weights.without_encoder
            found = self._of_phrase(use.phrase) | features.of_form(use)
            return float(model.log_odds(model.inputs(found)))
        inputs = self._inputs(use)
        log_odds = float(self._fullest.log_odds(inputs))
        if self._corrections:
            return self._corrections.apply(use.phrase, use.sentence, log_odds, inputs)
        return log_odds

    def _learn(self, labels: Sequence["LabelledUse"]) -> "IdiomCorrections":
        """Each label's sentence must hold its phrase, as `read_labels` sees to."""
        from phrasense.idioms.classifier.labels import IdiomCorrections

        uses = [use for row in labels if (use := find_use(row["phrase"], row["sentence"]))]
        inputs = np.array(each(self._inputs, uses))
        return IdiomCorrections(labels, self._fullest.log_odds(inputs), inputs)


def is_settled(use: Use, entry: Entry | None) -> bool:
    """Whether the context is not worth encoding: a phrase that is never literal, as it is cited."""
    if not entry or entry.literal != "never" or set(use.departures) - {"continued", "quoted"}:
        return False
    return not is_compound(use.phrase)
