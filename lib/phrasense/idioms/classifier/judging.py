"""The classifier at work. It needs no corpus, and no answer depends on what else is asked."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from phrasense.encoder import minilm
from phrasense.encoder.heads import logistic
from phrasense.idioms.classifier import features
from phrasense.idioms.classifier.labels import IdiomCorrections
from phrasense.idioms.classifier.regression import Weights, read_weights
from phrasense.idioms.classifier.subject_matter import Topics
from phrasense.idioms.lexicon import Entry, shipped_lexicon
from phrasense.phrases.matching import find_use
from phrasense.phrases.phrase import normal_phrase
from phrasense.phrases.uses import Use
from phrasense.run.schemas.idioms import LabelledUse


class Classifier:
    """`topics` adds a corpus's evidence. `entries` are a user's own idioms, beside the shipped.

    >>> use = find_use("break the ice", "He told a joke to break the ice.")
    >>> bool(Classifier().literal([use])[0] < 0.5)
    True
    """

    def __init__(
        self,
        topics: Topics | None = None,
        labels: Sequence[LabelledUse] = (),
        entries: Iterable[Entry] = (),
        encoder: bool = True,
        weights: Weights | None = None,
    ) -> None:
        weights = weights or read_weights()
        self._weights = weights.with_encoder if encoder else weights.without_encoder
        self._topics, self._encoder = topics, encoder
        self._own_entries = {normal_phrase(entry.phrase): entry for entry in entries}
        self.entry = cache(self._entry)
        self._corrections = self._learn(labels) if labels else None

    def literal(self, uses: Sequence[Use]) -> np.ndarray:
        """λ of each use."""
        return logistic(np.array(minilm.each(self._log_odds, uses), float))

    def expected_kappa(self, phrase: str) -> float:
        """The share of literal uses that the phrase alone suggests."""
        found = features.of_phrase(phrase, self.entry(phrase), self._encoder)
        log_odds = self._weights.phrase.log_odds(self._weights.phrase.inputs(found))
        taught = self._corrections.level(phrase) if self._corrections else 0
        return float(logistic(log_odds + taught))

    def _entry(self, phrase: str) -> Entry | None:
        """The user's entry, with what it leaves empty taken from the shipped list."""
        own, shipped = self._own_entries.get(normal_phrase(phrase)), shipped_lexicon().get(phrase)
        if own and shipped:
            return Entry(own.phrase, own.meaning or shipped.meaning, own.literal or shipped.literal)
        return own or shipped

    def _inputs(self, use: Use) -> np.ndarray:
        found = features.of_use(use, self.entry(use.phrase), self._topics, self._encoder)
        return self._weights.use.inputs(found)

    def _log_odds(self, use: Use) -> float:
        inputs = self._inputs(use)
        log_odds = float(self._weights.use.log_odds(inputs))
        if self._corrections:
            return self._corrections.apply(use.phrase, use.sentence, log_odds, inputs)
        return log_odds

    def _learn(self, labels: Sequence[LabelledUse]) -> IdiomCorrections:
        """Each label's sentence must hold its phrase, as `read_labels` sees to."""
        uses = [use for row in labels if (use := find_use(row["phrase"], row["sentence"]))]
        inputs = np.array(minilm.each(self._inputs, uses))
        return IdiomCorrections(labels, self._weights.use.log_odds(inputs), inputs)
