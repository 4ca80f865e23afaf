"""The words that count as a phrase's context: the vocabulary's content words, grouped by stem."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy, flat, lengths_of, lists
from phrasense.english.function_words import function_words
from phrasense.english.morphology import lemma
from phrasense.english.word_classes import concreteness
from phrasense.run.schemas.words import CONTEXT_WORDS, DIMENSIONS
from phrasense.words.space import word_vectors
from phrasense.words.weighting import unit

MOST_STEMS = 20_000


class ContextWords:
    """A word is a stem, named by its commonest form and numbered by falling frequency."""

    def __init__(self, table: pa.Table) -> None:
        self.words: list[str] = table["word"].to_pylist()
        counts = as_numpy(table["count"])
        self.frequencies = counts / max(counts.sum(), 1)
        width = lengths_of(table["vector"]).max(initial=1)
        self.vectors = as_numpy(flat(table["vector"])).reshape(len(counts), width)
        self.concreteness = as_numpy(table["concreteness"])
        groups = enumerate(table["forms"].to_pylist())
        self._number_of = {form: number for number, forms in groups for form in forms}

    def numbers(self, forms: Sequence[str]) -> np.ndarray:
        """Each form's word, or -1."""
        return np.array([self._number_of.get(form, -1) for form in forms], dtype=np.int32)


def is_context_word(form: str) -> bool:
    return len(form) > 1 and form.isalpha() and form not in function_words()


def choose_context_words(vocabulary: pa.Table, space: pa.Table | None = None) -> pa.Table:
    """A CONTEXT_WORDS table. A stem's vector is the mean of its forms' in the word `space`."""
    from nltk.stem.snowball import EnglishStemmer

    stem = EnglishStemmer().stem
    words, counts = vocabulary["word"].to_pylist(), as_numpy(vocabulary["count"])
    by_stem = defaultdict(list)
    for row, word in enumerate(words):
        if is_context_word(word):
            by_stem[stem(word)].append(row)
    groups = sorted(by_stem.values(), key=lambda rows: -counts[rows].sum())[:MOST_STEMS]
    names = [words[rows[0]] for rows in groups]
    vectors, concrete = np.zeros((len(groups), DIMENSIONS), np.float32), np.zeros(len(groups))
    if groups and space:
        of_form = word_vectors(space["vector"])
        vectors[:] = unit(np.array([counts[rows] @ of_form[rows] for rows in groups]))
        concrete = _concreteness(names, vectors)
    return CONTEXT_WORDS.table(
        {
            "word": names,
            "forms": [[words[row] for row in rows] for rows in groups],
            "count": [counts[rows].sum() for rows in groups],
            "vector": lists(np.arange(len(groups) + 1) * DIMENSIONS, vectors.ravel()),
            "concreteness": concrete,
        }
    )


def _concreteness(words: Sequence[str], vectors: np.ndarray) -> np.ndarray:
    """WordNet's values as ridge regression predicts them, which follows the corpus's usage."""
    from sklearn.linear_model import Ridge

    values = np.array([concreteness(lemma(word, "noun")) for word in words])
    if not (known := values != 0).any():
        return values
    return vectors @ Ridge().fit(vectors[known], values[known]).coef_
