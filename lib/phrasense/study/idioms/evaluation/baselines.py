"""What the idiom models must beat: the cosine of contexts, and the phrase's frequency."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.idioms.model import Material
from phrasense.phrases.phrase import analyse
from phrasense.phrases.usages import given_usages
from phrasense.run.schemas.idioms import Description, Judgement
from phrasense.words.contexts import context_counts
from phrasense.words.weighting import unit


class Baselines:
    """They answer only where the simplest model does, so that the scores can be compared."""

    def __init__(self, material: Material) -> None:
        self._material, self._window = material, material.sampling.window
        self._vocabulary, self._senses = material.context_words, material.word_senses

    def for_phrases(self, described: Sequence[Description]) -> dict[str, np.ndarray]:
        """The cosine between the PPMI vectors of the phrase's contexts and of its words'."""
        cosines = np.full(len(described), np.nan)
        for number, row in enumerate(described):
            if not row["reason"]:
                own = self._association(
                    self._counts(self._material.usages[row["phrase"]]).sum(axis=0)
                )
                cosines[number] = own @ self._of_words(row["phrase"])
        return {"context_cosine": cosines, "frequency": self._frequencies(described)}

    def for_sentences(self, judged: Sequence[Judgement]) -> dict[str, np.ndarray]:
        """The cosine between a sentence's context words and the PPMI vector of the words'."""
        sentences = defaultdict(list)
        for row in judged:
            if not row["reason"]:
                sentences[row["phrase"]].append(row["sentence"])
        found: dict[tuple[str, str], float] = {}
        for phrase, own in sentences.items():
            counts = self._counts(given_usages(phrase, own, self._vocabulary, self._window))
            cosines = counts @ self._of_words(phrase) / np.sqrt(counts.sum(axis=1).clip(min=1))
            found |= {(phrase, text): value for text, value in zip(own, cosines, strict=True)}
        cosines = np.array([found.get((row["phrase"], row["sentence"]), np.nan) for row in judged])
        return {"context_cosine": cosines, "frequency": self._frequencies(judged)}

    def _counts(self, usages: pa.Table) -> sparse.csr_array:
        return context_counts(usages["context"], len(self._vocabulary.words), self._window)

    def _association(self, counts: np.ndarray) -> np.ndarray:
        lift = counts / max(counts.sum(), 1) / self._vocabulary.frequencies
        return unit(np.log(lift.clip(min=1)))

    def _of_words(self, phrase: str) -> np.ndarray:
        counts = (self._senses.counts(word).sum(axis=0) for word in analyse(phrase).words)
        return unit(np.sum([self._association(own) for own in counts], axis=0))

    def _frequencies(self, rows: Sequence[Description] | Sequence[Judgement]) -> np.ndarray:
        return np.array(
            [np.nan if r["reason"] else self._material.frequency(r["phrase"]) for r in rows]
        )
