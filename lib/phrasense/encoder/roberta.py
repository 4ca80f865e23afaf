"""Words in their context, as RoBERTa (Liu et al. 2019) reads them.

The network scales its numbers by the largest in the batch, so each text is run alone: no result
depends on the other texts, or on the number of threads.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from phrasense.encoder.files import ROBERTA, layer_file
from phrasense.encoder.runtime import each, session, tokenizer
from phrasense.english.tokens import plain_text
from phrasense.phrases.uses import Use

WIDTH = 768
# Tokens that are read on either side of a span.
WINDOW = 24
MAX_SPAN_TOKENS = 128
# Text is cut to this many characters for each token wanted, so that a huge one costs no more.
_CHARACTERS_PER_TOKEN = 40
_START, _END = 0, 2  # <s> and </s>
_QUOTES = str.maketrans("‘’ʼ´`“”„", "'''''\"\"\"")
# Emoji, and the lone surrogates that undecodable bytes leave, which the tokenizer refuses.
_UNREAD = re.compile("[\u200d\u2600-\u27bf\u2b00-\u2bff\ud800-\udfff\ufe0f\U0001f000-\U0001faff]")
# Corpora put these spaces around their tokens, but RoBERTa learnt from text without them.
_TOKENISED = re.compile(r" (?=[,.;:!?)%]|n't\b|'(?:s|m|d|re|ve|ll)\b)|(?<=\() ")
_WORD = re.compile(r"\s*(\w+(?:['’]\w+)*|[^\w\s]+)")


class TokenStates(NamedTuple):
    """A span and its window in one layer. The first and last token are markers."""

    vectors: np.ndarray  # token × WIDTH; read only
    inside: slice  # the span's own tokens


def span_vectors(uses: Sequence[Use], layers: Sequence[int], window: int = WINDOW) -> np.ndarray:
    """Use × layer × WIDTH: the mean of each span's tokens, or zeros if it has none.

    Layer 0 is the embeddings, and 12 the last. Layers above the highest asked for are not run.
    Two dimensions dwarf the others, so standardise the vectors before comparing them.
    """

    def means(use: Use) -> list[np.ndarray]:
        tokens, inside = tokens_around(use, window)
        spans = (_states(tokens, layer)[inside] for layer in layers)
        return [span.sum(axis=0) / max(len(span), 1) for span in spans]

    return np.array(each(means, uses), np.float32).reshape(len(uses), len(layers), WIDTH)


def read(use: Use, layer: int, window: int = WINDOW) -> TokenStates:
    tokens, inside = tokens_around(use, window)
    return TokenStates(_states(tokens, layer), inside)


def read_text(text: str, layers: Sequence[int]) -> tuple[np.ndarray, list[tuple[int, int]]]:
    """Layer × token × WIDTH for the first MAX_SPAN_TOKENS, and the place of each token's word."""
    words = _WORD.finditer(" " + text[: MAX_SPAN_TOKENS * _CHARACTERS_PER_TOKEN].rstrip())
    placed = ((t, (w.start(1) - 1, w.end() - 1)) for w in words for t in _tokens(w[0]))
    kept = list(islice(placed, MAX_SPAN_TOKENS))
    tokens = (_START, *(token for token, _ in kept), _END)
    vectors = np.array([_states(tokens, layer)[1:-1] for layer in layers])
    return vectors, [place for _, place in kept]


def tokens_around(use: Use, window: int) -> tuple[tuple[int, ...], slice]:
    """A sentence that is no longer than the two windows is read whole, once for all its uses."""
    text, reach = use.sentence, (2 * window + 1) * _CHARACTERS_PER_TOKEN
    left = text[max(0, use.start - reach) : use.start]
    end = min(use.end, use.start + MAX_SPAN_TOKENS * _CHARACTERS_PER_TOKEN)
    before = _tokens(" " + left)
    inside = _tokens((left[-1:].isspace() or not before) * " " + text[use.start : end])
    inside, after = inside[:MAX_SPAN_TOKENS], _tokens(text[use.end : use.end + reach])
    if len(before) + len(after) > 2 * window:
        before, after = before[max(0, len(before) - window) :], after[:window]
    first = 1 + len(before)
    return (_START, *before, *inside, *after, _END), slice(first, first + len(inside))


def _tokens(text: str) -> list[int]:
    """The kind of quotes and spaces makes no difference. A token holds the space before it."""
    text = _UNREAD.sub(" ", text).translate(_QUOTES)
    plain = _TOKENISED.sub("", (text[:1].isspace() * " " + plain_text(text)).rstrip())
    return tokenizer(_folder()).encode(plain, add_special_tokens=False).ids


@lru_cache(256)
def _states(tokens: tuple[int, ...], layer: int) -> np.ndarray:
    below = _states(tokens, layer - 1) if layer else _embeddings()[list(tokens)]
    inputs = {"states": np.asarray(below[None], np.float32)}
    states = session(layer_file(_folder(), layer)).run(None, inputs)[0][0]
    states.flags.writeable = False
    return states


@cache
def _folder() -> Path:
    return ROBERTA.folder()


@cache
def _embeddings() -> np.ndarray:
    return np.load(_folder() / "tokens.npy", mmap_mode="r")
