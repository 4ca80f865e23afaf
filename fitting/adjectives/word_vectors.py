"""Make the table of word vectors from RoBERTa's embeddings of whole words."""

from collections.abc import Iterable

import numpy as np

from phrasense.attributes.readings.word_vectors import WORDS
from phrasense.encoder import minilm
from phrasense.encoder.files import ROBERTA
from phrasense.encoder.runtime import tokenizer
from phrasense.english.wordnet import lemmas
from phrasense.words.weighting import unit

DIMENSIONS = 192
# Vectors are stored as whole numbers with this standard deviation, which compress well.
SPREAD = 3
RIDGE = 0.3
_SPACE = "Ġ"  # how the tokenizer writes the space before a word


def projection(centred: np.ndarray, vectors: np.ndarray, dimensions: int) -> np.ndarray:
    """The main directions of `centred`, scaled so that `vectors` can be rounded along them."""
    directions = np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :dimensions]
    return (directions * SPREAD / (vectors @ directions).std()).astype(np.float16)


def rounded(vectors: np.ndarray) -> np.ndarray:
    return np.clip(vectors.round(), -127, 127).astype(np.int8)


def write_word_vectors(labelled: Iterable[str], others: Iterable[str]) -> None:
    """The `labelled` words teach how to estimate a vector from MiniLM's.

    All of them and of the `others` are stored, so that they need no encoder later.
    """
    tokens = tokenizer(ROBERTA.folder()).get_vocab()
    labelled = sorted(set(labelled) - {""})
    wanted = {*labelled, *others} - {""}
    whole = sorted(w for w in lemmas("noun") | lemmas("adjective") | wanted if _SPACE + w in tokens)
    embedded = np.load(ROBERTA.folder() / "tokens.npy")[[tokens[_SPACE + w] for w in whole]]
    centred = unit(embedded.astype(np.float32))
    centred -= centred.mean(axis=0)
    vectors = dict(zip(whole, centred @ projection(centred, centred, DIMENSIONS), strict=True))

    def inputs(words: list[str]) -> np.ndarray:
        return np.c_[minilm.encode(words), np.ones(len(words), np.float32)]

    known = [word for word in labelled if word in vectors]
    given, targets = inputs(known), np.array([vectors[word] for word in known])
    mapping = np.linalg.solve(given.T @ given + RIDGE * np.eye(given.shape[1]), given.T @ targets)
    rare = sorted(wanted - vectors.keys())
    vectors |= zip(rare, inputs(rare) @ mapping, strict=True)
    np.savez_compressed(
        WORDS,
        words=np.array(["", *vectors]),
        vectors=rounded(np.array([np.zeros(DIMENSIONS), *vectors.values()])),
        from_minilm=mapping.astype(np.float16),
    )
