"""An encoder's evidence: whether a use is more like the phrase's words than like the bare phrase.

Cited alone, an idiom is read idiomatically and its separate words literally, so the line between
those two readings orders its uses, with no labels.
"""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from phrasense.encoder import span_vectors
from phrasense.idioms.model import IdiomModel
from phrasense.phrases.phrase import Phrase
from phrasense.phrases.uses import Use
from phrasense.study.idioms.models import compositional_lda_extended as extended
from phrasense.study.idioms.models.compositional_lda_extended import UseEvidence
from phrasense.words.weighting import unit_rows


@dataclass(frozen=True)
class Settings(extended.Settings):
    reading: float = 15.0  # log odds for a use that is read more like the words than the phrase
    same_reading: float = 16.0  # how strongly two uses that are read alike count as alike
    corpus_sentences: int = 20  # of each phrase are encoded, as encoding is slow


def with_encoder(
    evidence: UseEvidence,
    phrase: Phrase,
    usages: pa.Table,
    others: pa.Table,
    model: str,
    settings: Settings,
) -> UseEvidence:
    """Add the encoder's reading of each use, relative to the mean of `usages` and `others`.

    The mean is taken off because the uses of a wholly literal phrase resemble the phrase too.
    """
    rows = [*usages.to_pylist(), *others.to_pylist()]
    uses = span_vectors([Use.between(r["before"], r["match"], r["after"]) for r in rows], model)
    bare = span_vectors([Use.whole(text) for text in (phrase.text, *phrase.words)], model)
    readings = uses @ unit_rows(unit_rows(bare[1:].sum(axis=0)) - bare[0])
    own = slice(len(usages))
    return UseEvidence(
        evidence.log_odds + settings.reading * (readings[own] - readings.mean()),
        np.hstack([evidence.likeness / np.sqrt(2), np.sqrt(settings.same_reading) * uses[own]]),
    )


class Encoded(extended.Extended):
    def _corpus_chances(self, phrase: Phrase, corpus: pa.Table) -> np.ndarray:
        literal = super()._corpus_chances(phrase, corpus)
        first = corpus[: self._model.settings.corpus_sentences]
        literal[: len(first)] = self._encoded(phrase, corpus, first, corpus[:0])
        return literal

    def _given(self, phrase: Phrase, corpus: pa.Table, given: pa.Table) -> np.ndarray:
        # A few given uses alone would make a poor mean, so the corpus's make up the number.
        lacking = max(0, self._model.settings.corpus_sentences // 2 - len(given))
        return self._encoded(phrase, corpus, given, corpus[:lacking])

    def _encoded(
        self, phrase: Phrase, corpus: pa.Table, usages: pa.Table, others: pa.Table
    ) -> np.ndarray:
        evidence, encoder = self._evidence(phrase, corpus, usages), str(self._material.encoder)
        evidence = with_encoder(evidence, phrase, usages, others, encoder, self._model.settings)
        return self._chances(evidence, usages)


MODELS = [
    IdiomModel(
        name="encoder",
        kind="encoder",
        description="compositional_lda_extended with a pretrained sentence encoder's evidence.",
        inputs=(*IdiomModel.inputs, "encoder"),
        settings=Settings(),
        rank=40,
        build=Encoded,
    )
]
