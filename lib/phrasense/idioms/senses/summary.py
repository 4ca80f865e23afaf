"""A phrase's senses for people to read: top words and example sentences."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse
from scipy.special import rel_entr, softmax

from phrasense.run.schemas.idioms import Sense
from phrasense.samplers.compositional import Posterior
from phrasense.words.context_words import ContextWords

_TOP_WORDS, _EXAMPLES = 8, 2
_LEAST_SHARE = 0.05
_MOST_WORD_SENSES = 3


def summarise_senses(
    posterior: Posterior,
    word_senses: Mapping[str, np.ndarray],
    counts: sparse.csr_array,
    sentences: Sequence[str],
    vocabulary: ContextWords,
) -> list[Sense]:
    """The phrase's own senses, then the words' senses that its literal uses draw on most.

    A sense's share is that of the phrase's sentences. Those with next to none are left out.
    """

    def rows(words: Sequence[str | None], senses: np.ndarray, weights: np.ndarray) -> list[Sense]:
        shares = weights.mean(axis=0)
        return [
            {
                "word": words[sense],
                "share": float(shares[sense]),
                "top_words": top_words(senses[sense], vocabulary),
                "examples": [sentences[n] for n in _highest(weights[:, sense], _EXAMPLES)],
            }
            for sense in _highest(shares, len(shares))
            if shares[sense] >= _LEAST_SHARE
        ]

    literal = posterior.literal[:, None]
    own = posterior.sentence_senses + 1 / len(posterior.sense_words)
    own *= (1 - literal) / own.sum(axis=1, keepdims=True)
    # With few sentences the own senses overlap, so a word is shown only where it is commonest.
    own_words = posterior.sense_words * (posterior.sense_words == posterior.sense_words.max(axis=0))
    stacked = np.concatenate(list(word_senses.values()))
    words = [word for word, senses in word_senses.items() for _ in senses]
    borrowed = softmax(counts @ np.log(stacked).T, axis=1) * literal
    return (
        rows([None] * own.shape[1], own_words, own)
        + rows(words, stacked, borrowed)[:_MOST_WORD_SENSES]
    )


def _highest(values: np.ndarray, most: int) -> list[int]:
    positive = np.flatnonzero(values > 0)
    return positive[np.argsort(-values[positive], kind="stable")[:most]].tolist()


def top_words(weights: np.ndarray, vocabulary: ContextWords) -> list[str]:
    """Those that do most to set the sense apart from the corpus."""
    gains = rel_entr(weights / max(weights.sum(), 1e-9), vocabulary.frequencies)
    return [vocabulary.words[word] for word in _highest(gains, _TOP_WORDS)]
