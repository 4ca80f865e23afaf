"""The words that count as context, with their corpus frequencies and their vectors."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pyarrow as pa
from scipy import linalg, sparse

from phrasense.artifacts import StrPath
from phrasense.corpus.arrays import as_numpy, flat, lists
from phrasense.corpus.shards import read_shard
from phrasense.english.morphology import function_words, lemma_of
from phrasense.english.word_classes import concreteness
from phrasense.schemas.idioms import VOCABULARY
from phrasense.words.text import Text

MAX_WORDS = 20_000
# More text than this hardly changes frequencies or vectors.
_SAMPLE_SHARDS = 50
_FEATURE_WORDS = 3_000
_DIMENSIONS = 200


class Vocabulary:
    """A word is a stem, named by its commonest form and numbered by falling frequency."""

    def __init__(self, table: pa.Table) -> None:
        self.words: list[str] = table["word"].to_pylist()
        counts = as_numpy(table["count"])
        self.frequencies = counts / max(counts.sum(), 1)
        self.vectors = as_numpy(flat(table["vector"])).reshape(len(counts), _DIMENSIONS)
        self.concreteness = as_numpy(table["concreteness"])
        self._number_of = _numbering(table["forms"].to_pylist())

    def numbers(self, forms: Sequence[str]) -> np.ndarray:
        """Each form's word, or -1."""
        return _numbers(self._number_of, forms)


def _numbering(groups: Sequence[Sequence[str]]) -> dict[str, int]:
    return {form: number for number, forms in enumerate(groups) for form in forms}


def _numbers(number_of: dict[str, int], forms: Sequence[str]) -> np.ndarray:
    return np.array([number_of.get(form, -1) for form in forms], dtype=np.int32)


def sample_of_shards(shards: Sequence[StrPath], most: int = _SAMPLE_SHARDS) -> Sequence[StrPath]:
    """At most so many, evenly spread."""
    return [shards[n * len(shards) // most] for n in range(most)] if len(shards) > most else shards


def is_context_word(form: str) -> bool:
    return len(form) > 1 and form.isalpha() and form not in function_words()


def corpus_vocabulary(shards: Sequence[StrPath], duplicates: StrPath | None) -> pa.Table:
    def texts() -> Iterator[Text]:
        for shard in sample_of_shards(shards):
            yield Text(read_shard(shard, ["form", "document"], duplicates))

    return build_vocabulary(texts)


def build_vocabulary(texts: Callable[[], Iterator[Text]], with_vectors: bool = True) -> pa.Table:
    """A VOCABULARY table. `texts` is called once for the counts and once for the vectors."""
    counts: Counter[str] = Counter()
    for text in texts():
        seen = np.bincount(text.tokens.codes, minlength=len(text.tokens.names))
        counts.update(dict(zip(text.tokens.names, seen.tolist(), strict=True)))
    groups = _commonest_stems(counts)
    vectors = np.zeros((len(groups), _DIMENSIONS), np.float32)
    concrete = np.zeros(len(groups))
    if groups and with_vectors:
        reduced = _reduce(_association(_cooccurrence(texts(), groups)))
        vectors[:, : reduced.shape[1]] = reduced
        concrete = _concreteness([forms[0] for forms in groups], vectors)
    return VOCABULARY.table(
        {
            "word": [forms[0] for forms in groups],
            "forms": groups,
            "count": [sum(counts[form] for form in forms) for forms in groups],
            "vector": lists(np.arange(len(groups) + 1) * _DIMENSIONS, vectors.ravel()),
            "concreteness": concrete,
        }
    )


def _commonest_stems(counts: Counter[str]) -> list[list[str]]:
    from nltk.stem.snowball import EnglishStemmer

    stem = EnglishStemmer().stem
    forms = sorted(filter(is_context_word, counts), key=lambda form: (-counts[form], form))
    groups = defaultdict(list)
    for form in forms[: 4 * MAX_WORDS]:
        groups[stem(form)].append(form)
    return sorted(groups.values(), key=lambda group: -sum(map(counts.__getitem__, group)))[
        :MAX_WORDS
    ]


def _cooccurrence(texts: Iterator[Text], groups: list[list[str]]) -> np.ndarray:
    """Words × the commonest words: in how many sentences they meet."""
    number_of = _numbering(groups)
    together = np.zeros((len(groups), min(len(groups), _FEATURE_WORDS)), np.float32)
    for text in texts:
        words = _numbers(number_of, text.tokens.names)[text.tokens.codes]
        cells = (text.sentence[words >= 0].astype(np.int32), words[words >= 0])
        shape = (len(text.offsets) - 1, len(groups))
        holds = sparse.csr_array((np.ones(len(cells[0]), bool), cells), shape).astype(np.float32)
        pairs = (holds.T.tocsr() @ holds[:, :_FEATURE_WORDS]).tocoo()
        together[pairs.row, pairs.col] += pairs.data
    return together


def _association(together: np.ndarray) -> np.ndarray:
    """Positive pointwise mutual information, in place and with rows of unit length."""
    np.fill_diagonal(together, 0)
    features = together.sum(axis=0) + 1
    together /= together.sum(axis=1, keepdims=True) + 1
    together *= features.sum() / features
    np.log(np.maximum(together, 1, out=together), out=together)
    together /= np.sqrt(np.einsum("ij,ij->i", together, together))[:, None] + 1e-9
    return together


def _reduce(association: np.ndarray) -> np.ndarray:
    """Unit vectors from the leading singular directions, weighted by the values' roots."""
    association -= association.mean(axis=0)
    gram = association.T @ association
    leading = (max(0, len(gram) - _DIMENSIONS), len(gram) - 1)
    squares, directions = linalg.eigh(gram, subset_by_index=leading)
    return unit(association @ (directions / np.maximum(squares, 1e-6) ** 0.25))


def _concreteness(words: Sequence[str], vectors: np.ndarray) -> np.ndarray:
    """WordNet's values as ridge regression predicts them, which follows the corpus's usage."""
    values = np.array([concreteness(lemma_of(word)) for word in words])
    known = vectors[values != 0]
    gram = known.T @ known + np.eye(_DIMENSIONS)
    targets = values[values != 0] - values.sum() / max(len(known), 1)
    return vectors @ linalg.solve(gram, known.T @ targets, assume_a="pos")


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scaled to length one along the last axis. A zero vector stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
