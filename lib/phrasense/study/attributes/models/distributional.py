"""The `distributional` model: words scored against the attributes' stored profiles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.attributes.scores import Scores, words_of
from phrasense.corpus.arrays import Labels, as_numpy, flat, lengths_of
from phrasense.phrases.pairs import Pair
from phrasense.run.schemas.attributes import PROFILES, Attribute
from phrasense.run.schemas.words import DIMENSIONS, WORD_SPACE
from phrasense.study.attributes.evidence.profiles import CueWeight
from phrasense.study.attributes.evidence.spelling import relatedness, terms_of
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.model import AttributeModel
from phrasense.words.space import word_vectors
from phrasense.words.weighting import softmax, unit


@dataclass(frozen=True, eq=False)
class Settings:
    """Weights are log odds, chosen on HeiPLAS's development phrases with Wikipedia.

    A likeness is the pair of values from which spelling starts to count, and counts in full.
    """

    cues: Mapping[str, Mapping[str, CueWeight]]  # by the word's role, then by the set of cues
    spelt_like: Mapping[str, float]  # for an adjective that is spelt like the names or synonyms
    query_likeness: tuple[float, float] = 0.55, 0.85
    cue_likeness: tuple[float, float] | None = 0.75, 0.9  # stricter, as a cue affects other words


_NOUN_CUES = {"names": CueWeight(resembling=2.5), "noun": CueWeight(resembling=2.5, being=0.6)}
SETTINGS = Settings(
    cues={
        "adjective": {
            "names": CueWeight(resembling=6.5, coordinated=6),
            "synonyms": CueWeight(resembling=1.5, coordinated=5.5),
            "adjective": CueWeight(resembling=1, coordinated=3.5, being=0.6),
        },
        "noun": _NOUN_CUES,
    },
    spelt_like={"names": 4, "synonyms": 3.5},
)


class Distributional:
    def __init__(
        self,
        settings: Settings,
        space: pa.Table,
        profiles: pa.Table,
        attributes: Sequence[Attribute],
    ) -> None:
        self._settings, self._space, self._terms = settings, space, terms_of(attributes)
        self._profiles = {
            role: profiles.filter(pc.equal(profiles["role"], role))
            for role in ("adjective", "noun")
        }

    def __call__(self, pairs: Sequence[Pair]) -> Scores:
        """A noun alone says too little, so a phrase with an unknown adjective is unknown."""
        evidence = self.evidence("adjective", pairs)
        adjective = softmax(evidence) * evidence.any(axis=1, keepdims=True)
        return Scores.product(adjective, softmax(self.evidence("noun", pairs)))

    def evidence(self, role: str, pairs: Sequence[Pair]) -> np.ndarray:
        """Pairs by attributes, on the scale of log odds. An unknown word has zeros."""
        distinct = Labels.of(pa.array(words_of(pairs, role), pa.string()))
        profiles = self._profiles[role]
        directions = as_numpy(flat(profiles["direction"])).reshape(-1, DIMENSIONS)
        total = self._vectors(distinct.names) @ directions.T
        word = pc.index_in(flat(profiles["words"]), pa.array(distinct.names, pa.string()))
        found = as_numpy(word.is_valid())
        attribute = np.repeat(np.arange(len(directions)), lengths_of(profiles["words"]))
        scores = as_numpy(flat(profiles["scores"]))
        total[as_numpy(word.drop_null()), attribute[found]] += scores[found]
        if role == "adjective":
            for name, weight in self._settings.spelt_like.items():
                alike = relatedness(
                    distinct.names, self._terms[name], *self._settings.query_likeness
                )
                total += weight * alike.toarray()
        return total[distinct.codes]

    def _vectors(self, words: Sequence[str]) -> np.ndarray:
        """A hyphenated word that has no vector gets the sum of its parts'."""
        wanted = pa.array({*words, *(p for word in words for p in word.split("-"))}, pa.string())
        rows = self._space.filter(pc.is_in(self._space["word"], wanted))
        vector_of = dict(zip(rows["word"].to_pylist(), word_vectors(rows["vector"]), strict=True))
        vectors = np.zeros((len(words), DIMENSIONS), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            for part in [word] if word in vector_of else word.split("-"):
                vector += vector_of.get(part, 0)
        return unit(vectors)


@lru_cache(1)  # other models build on this one, once for each fold
def load(settings: Settings, experiment: Experiment) -> Distributional:
    space = WORD_SPACE.read(experiment.files["word_space"], ["word", "vector"])
    profiles = PROFILES.read(experiment.files["profiles"])
    return Distributional(settings, space, profiles, experiment.attributes)


WHOLE = AttributeModel(
    name="distributional",
    kind="corpus",
    description="Word similarity and association learnt from the corpus, with spelling.",
    inputs=("word_space", "profiles"),
    settings=SETTINGS,
    rank=20,
    build=lambda settings, experiment, training: load(settings, experiment),
)
MODELS = [WHOLE]
