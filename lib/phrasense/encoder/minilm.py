"""The default encoder: all-MiniLM-L6-v2 with 8-bit weights, run by ONNX Runtime.

The network scales its numbers by the largest in the batch, so each text is run alone: no result
depends on the other texts, or on the number of threads.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from phrasense.encoder.files import DEPTH, MINILM, layer_file
from phrasense.encoder.runtime import each, session, tokenizer
from phrasense.phrases.uses import Use
from phrasense.words.weighting import unit

WIDTH = 384
MAX_TOKENS = 256
# Tokens that are read on either side of a span.
WINDOW = 24
# Text is cut to this many characters for each token wanted, so that a huge one costs no more.
_CHARACTERS_PER_TOKEN = 20
_START, _END = 101, 102  # [CLS] and [SEP]


class TokenStates(NamedTuple):
    """A span and its window, as the network reads them. The first and last token are markers."""

    layers: np.ndarray  # layer × token × WIDTH; layer 0 is the embeddings
    inside: slice  # the span's own tokens


def encode(texts: Sequence[str]) -> np.ndarray:
    """A unit vector for each text: the mean of its tokens in the last layer."""

    def mean(text: str) -> np.ndarray:
        return read(Use.whole(text), DEPTH).layers[DEPTH].sum(axis=0)

    return unit(np.array(each(mean, texts), np.float32).reshape(len(texts), WIDTH))


def span_vectors(spans: Sequence[Use], layers: Sequence[int], window: int = WINDOW) -> np.ndarray:
    """Span × layer × WIDTH: the unit mean of each span's tokens. Deeper layers are not run."""

    def means(span: Use) -> np.ndarray:
        states = read(span, max(layers), window)
        return states.layers[list(layers), states.inside].sum(axis=1)

    return unit(np.array(each(means, spans), np.float32).reshape(len(spans), len(layers), WIDTH))


def read(span: Use, depth: int, window: int = WINDOW) -> TokenStates:
    """Run the lowest `depth` layers on a span and `window` tokens on either side of it."""
    text, start, end = span.sentence, span.start, span.end
    reach, room = window * _CHARACTERS_PER_TOKEN, MAX_TOKENS - 2
    before = _tokens(text[max(0, start - reach) : start])[-window:]
    inside = _tokens(text[start : min(end, start + room * _CHARACTERS_PER_TOKEN)])[:room]
    after = _tokens(text[end : end + reach])[:window]
    tokens = np.array([[_START, *before, *inside, *after, _END]], np.int64)
    states = _layer(0).run(None, {"input_ids": tokens, "token_type_ids": np.zeros_like(tokens)})
    mask = np.ones_like(tokens)
    for number in range(1, depth + 1):
        states += _layer(number).run(None, {_input(number): states[-1], "attention_mask": mask})
    return TokenStates(np.concatenate(states), slice(1 + len(before), 1 + len(before + inside)))


def _tokens(text: str) -> list[int]:
    # The tokenizer refuses the lone surrogates that undecodable bytes leave in a text.
    readable = text.encode(errors="ignore").decode()
    return _tokenizer().encode(readable, add_special_tokens=False).ids


@cache
def _tokenizer() -> Any:
    return tokenizer(MINILM.folder())


@cache
def _layer(number: int) -> Any:
    return session(layer_file(MINILM.folder(), number))


@cache
def _input(number: int) -> str:
    return _layer(number).get_inputs()[0].name
