"""A word's senses as clusters of its uses, each with the WordNet gloss that fits it best."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from scipy.cluster.hierarchy import fcluster, linkage

from phrasense.corpus.arrays import Labels, flat, offsets_of
from phrasense.corpus.parts_of_speech import guessed_parts
from phrasense.encoder import roberta
from phrasense.english.function_words import function_words
from phrasense.english.morphology import inflections
from phrasense.english.tokens import tokenize
from phrasense.english.wordnet import load_wordnet
from phrasense.phrases.uses import Use
from phrasense.run.schemas.corpus import PARTS
from phrasense.words.weighting import unit

# So many of a word's uses are clustered.
SAMPLE = 400
# These four were chosen on a sample of Senseval. Two clusters stay apart at this cosine distance.
_LAYER, _WINDOW, _DIMENSIONS, _DISTANCE = 8, 12, 30, 0.9
# A smaller cluster is as likely to be chance as a sense, and joins the nearest larger one.
_LEAST_SHARE = 0.03
_SENSES_WITHOUT_ENCODER = 3
# A cluster is compared with a mix of the corpus's mean use and WordNet's. The corpus's alone would
# leave nothing of a sense that nearly all uses have.
_ORIGIN = 3, 1
# What a cosine gains for the log of the sense's count in WordNet.
_COMMON_SENSE = 0.04
_PARTS = {"a": "ADJ", "s": "ADJ", "n": "NOUN", "v": "VERB", "r": ""}


class Senses(NamedTuple):
    """For each use its sense and how typical it is of it; and for each sense a gloss, if any."""

    of_use: np.ndarray
    typicality: np.ndarray
    glosses: list[str | None]


def induce_senses(word: str, uses: Sequence[Use], with_encoder: bool = True) -> Senses:
    """Senses are numbered from the commonest. Without the encoder they have no glosses."""
    vectors = _read(uses) if with_encoder else _counted(uses)
    spread = vectors.std(axis=0) + 1e-6 if with_encoder else np.ones(1)
    left, weights, _ = np.linalg.svd((vectors - vectors.mean(axis=0)) / spread, full_matrices=False)
    # The constant keeps cosines defined where all uses are alike.
    points = unit(np.c_[(left * weights)[:, :_DIMENSIONS], np.full(len(uses), 1e-3)])
    cut = (_DISTANCE, "distance") if with_encoder else (_SENSES_WITHOUT_ENCODER, "maxclust")
    found = _without_small(fcluster(linkage(points, "average", "cosine"), *cut))
    found = np.where(found < 0, (points @ _centres(points, found).T).argmax(axis=1), found)
    glosses: list[str | None] = [None] * (found.max() + 1)
    if with_encoder and (synsets := load_wordnet().synsets(word.replace(" ", "_"))):
        fitness = _likeness(word, synsets, vectors / spread, found, spread)
        nearest = (fitness + _share_of_part(uses, synsets, found)).argmax(axis=1)
        # Clusters with one gloss are one sense, in different constructions or on different topics.
        found, glosses = nearest[found], [each.definition() for each in synsets]
    order = np.argsort(-np.bincount(found), kind="stable")[: len(set(found))]
    found = (found[:, None] == order).argmax(axis=1)
    typicality = (points * _centres(points, found)[found]).sum(axis=1)
    return Senses(found, typicality, [glosses[number] for number in order])


def use_in(sentence: str, forms: Iterable[str]) -> Use | None:
    spelt = "|".join(map(re.escape, sorted(forms, key=lambda form: (-len(form), form))))
    found = re.search(rf"(?<![^\W_])(?:{spelt})(?![^\W_])", sentence, re.IGNORECASE)
    return found and Use(sentence, *found.span())


def context_words(use: Use) -> set[str]:
    around = f"{use.sentence[: use.start]} {use.sentence[use.end :]}".lower()
    return set(re.findall(r"[^\W\d_]{3,}", around)) - function_words()


def _read(uses: Sequence[Use]) -> np.ndarray:
    return roberta.span_vectors(uses, [_LAYER], _WINDOW)[:, 0].astype(float)


def _counted(uses: Sequence[Use]) -> np.ndarray:
    contexts = list(map(context_words, uses))
    words = sorted(set().union(*contexts))
    present = np.array([[word in own for word in words] for own in contexts], float)
    return unit(present[:, present.sum(axis=0) > 1])


def _without_small(clusters: np.ndarray) -> np.ndarray:
    """Numbered from 0, with -1 for the uses of a small cluster."""
    sizes = np.bincount(clusters)
    is_kept = sizes >= min(_LEAST_SHARE * len(clusters), sizes.max())
    return np.where(is_kept, is_kept.cumsum() - 1, -1)[clusters]


def _centres(points: np.ndarray, clusters: np.ndarray) -> np.ndarray:
    return unit((np.arange(clusters.max() + 1)[:, None] == clusters) @ points)


def _likeness(
    word: str, synsets: Sequence[Any], vectors: np.ndarray, clusters: np.ndarray, spread: np.ndarray
) -> np.ndarray:
    """Cluster × sense: whether the sense's examples stand out from the others in the same way."""
    known = np.array([_read(_examples(word, each)).mean(axis=0) for each in synsets]) / spread
    usual = np.average([vectors.mean(axis=0), known.mean(axis=0)], 0, _ORIGIN)
    counts = [sum(n.count() for n in each.lemmas() if n.name().lower() == word) for each in synsets]
    cosines = _centres(vectors - usual, clusters) @ unit(known - known.mean(axis=0)).T
    return cosines + _COMMON_SENSE * np.log1p(counts)


def _share_of_part(uses: Sequence[Use], synsets: Sequence[Any], clusters: np.ndarray) -> np.ndarray:
    """Cluster × sense: the share of the cluster's uses that have the sense's part of speech."""
    before = [tokenize(use.sentence[: use.start]) for use in uses]
    sentences = [
        [*own, use.text, *tokenize(use.sentence[use.end :])]
        for own, use in zip(before, uses, strict=True)
    ]
    lengths = np.array(list(map(len, sentences)))
    parts = guessed_parts(Labels.of(flat(pa.array(sentences))), lengths)
    found = parts[offsets_of(lengths)[:-1] + list(map(len, before))]
    fits = found[:, None] == [PARTS.index(_PARTS[each.pos()]) for each in synsets]
    return np.array([fits[clusters == number].mean(axis=0) for number in range(clusters.max() + 1)])


def _examples(word: str, synset: Any) -> list[Use]:
    """WordNet's examples of the sense, at the word or a synonym; or else its definition."""
    names = (name.lower().replace("_", " ") for name in synset.lemma_names())
    own, any_name = inflections(word), {form for name in names for form in inflections(name)}
    found = (use_in(text, own) or use_in(text, any_name) for text in synset.examples())
    return list(filter(None, found)) or [Use(f"{word}: {synset.definition()}", 0, len(word))]
