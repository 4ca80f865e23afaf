"""A word's senses as the topics of its contexts (Brody and Lapata 2009)."""

import zlib
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.corpus.arrays import as_numpy, flat, groups
from phrasense.phrases.phrase import stored_word
from phrasense.run.config.idioms import Induction, Senses
from phrasense.run.progress import Progress
from phrasense.run.schemas.idioms import WORD_SENSES
from phrasense.samplers import HDP, LDA
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import context_counts

_PAPER_SENSES, _MOST_SENSES = 2, 40
# Chosen on Senseval. With a mass of 1,000 and α = 0.1, sampling only undid its own start.
_GROUNDED_MASS, _GROUNDED_ALPHA = 5_000, 0.03
# The HDP opens a sense for any chance cluster of words unless its priors are firmer still, and it
# takes some hundred sweeps to forget how many senses it started with.
_HDP_CONCENTRATIONS, _HDP_MASS_FACTOR, _HDP_BURN_IN = (0.1, 0.1), 2, 190


@dataclass(frozen=True)
class SensePriors:
    """α of each sense, and β of each context word."""

    alpha: float
    beta: np.ndarray


def word_priors(kind: str, vocabulary: ContextWords) -> SensePriors:
    """The `paper`'s flat priors, or those `grounded` in the corpus's frequencies."""
    if kind == "paper":
        return SensePriors(1.0, np.ones(len(vocabulary.words)))
    return SensePriors(_GROUNDED_ALPHA, _GROUNDED_MASS * vocabulary.frequencies)


def seed_for(name: str, seed: int) -> int:
    """So that a word's or phrase's draws don't depend on which others are fitted."""
    return zlib.crc32(f"{seed} {name}".encode())


def induce(
    counts: sparse.csr_array, senses: Senses, priors: SensePriors, sweeps: int, seed: int
) -> tuple[np.ndarray, sparse.coo_array]:
    """Token counts of the senses in use: contexts × senses, and senses × vocabulary."""
    seen, local = np.unique(counts.indices, return_inverse=True)
    # The words that no context has act as one, which keeps the sampler's tables small.
    beta = np.append(priors.beta[seen], np.delete(priors.beta, seen).sum() + 1e-9)
    compact = sparse.csr_array((counts.data, local, counts.indptr), (counts.shape[0], len(beta)))
    if senses == "hdp":
        model: HDP | LDA = HDP(*_HDP_CONCENTRATIONS, _HDP_MASS_FACTOR * beta, seed, _MOST_SENSES)
        sweeps += _HDP_BURN_IN
    else:
        model = LDA(senses, priors.alpha, beta, seed)
    model.fit(compact, sweeps=sweeps)
    used = model.doc_topic_counts.any(axis=0)
    cells = sparse.coo_array(model.topic_word_counts[used])
    shape = (used.sum(), counts.shape[1])
    by_word = sparse.coo_array((cells.data, (cells.row, seen[cells.col])), shape)
    return model.doc_topic_counts[:, used], by_word


def fit_word_senses(
    contexts: pa.Table, vocabulary: ContextWords, kind: str, settings: Induction, seed: int
) -> pa.Table:
    """WORD_SENSES for WORD_CONTEXTS. A word whose contexts are all empty has no row."""
    words = dict(groups(contexts, "word"))
    progress = Progress("words fitted", len(words))
    senses = _PAPER_SENSES if kind == "paper" else settings.word_senses
    priors = word_priors(kind, vocabulary)
    rows = []
    for done, (word, own) in enumerate(words.items()):
        progress(done)
        counts = context_counts(own["context"], len(vocabulary.words))
        if counts.nnz:
            cells = induce(counts, senses, priors, settings.word_sweeps, seed_for(word, seed))[1]
            rows.append(
                {"word": word, "sentences": len(own)}
                | {"senses": cells.shape[0], "sense": cells.row}
                | {"context_word": cells.col, "count": cells.data}
            )
    return WORD_SENSES.table(rows)


class WordSenses:
    """A WORD_SENSES table by word."""

    def __init__(self, table: pa.Table, n_words: int) -> None:
        self._rows, self._n_words = dict(groups(table, "word")), n_words

    def sentences(self, word: str) -> int:
        word = stored_word(word, self._rows)
        return self._rows[word]["sentences"][0].as_py() if word in self._rows else 0

    def counts(self, word: str) -> np.ndarray:
        """Senses × vocabulary."""
        row = self._rows[stored_word(word, self._rows)]
        senses, words, counts = (as_numpy(flat(row[k])) for k in ("sense", "context_word", "count"))
        table = np.zeros((row["senses"][0].as_py(), self._n_words))
        table[senses, words] = counts
        return table
