"""An encoder's evidence: whether a use is more like the phrase's words than like the bare phrase.

Cited alone, an idiom is read idiomatically and its separate words literally, so the line between
those two readings orders its uses, with no labels.
"""

from collections.abc import Sequence
from copy import deepcopy
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa

from phrasense.encoder import load_encoder
from phrasense.errors import PhrasenseError
from phrasense.idioms.models.extended import Evidence
from phrasense.phrases.phrase import Phrase
from phrasense.words.context_words import unit

# Encoding is slow, so only so many of a phrase's corpus sentences get this evidence.
CORPUS_SENTENCES = 20
_WEIGHT, _SAME_READING = 15.0, 16.0
_BATCH_SIZE = 16
_MAX_TOKENS = 128


@cache
def _lower_layers(model: str) -> tuple[Any, Any]:
    """The tokenizer and two thirds of the network. Above, tokens merge into the sentence."""
    import torch

    transformer = load_encoder(model)[0]
    if not hasattr(transformer, "auto_model"):
        raise PhrasenseError(f"encoder.model: idioms need a transformer, and {model} is none.")
    network = deepcopy(transformer.auto_model).eval()
    depth = network.config.num_hidden_layers
    for module in list(network.modules()):
        if isinstance(module, torch.nn.ModuleList) and len(module) == depth:
            del module[max(1, 2 * depth // 3) :]
    return transformer.tokenizer, network


def span_vectors(excerpts: Sequence[tuple[str, str, str]], model: str) -> np.ndarray:
    """For each (before, span, after), the unit mean of the span's tokens as they are read there."""
    import torch

    tokenizer, network = _lower_layers(model)
    texts = [" ".join(parts) for parts in excerpts]
    spans = np.array([(len(before), len(before) + 1 + len(span)) for before, span, _ in excerpts])
    vectors = np.empty((len(texts), network.config.hidden_size), np.float32)
    by_length = np.argsort([len(text) for text in texts], kind="stable")
    for start in range(0, len(texts), _BATCH_SIZE):
        rows = by_length[start : start + _BATCH_SIZE]
        batch = tokenizer(
            [texts[row] for row in rows],
            padding=True,
            truncation=True,
            max_length=_MAX_TOKENS,
            return_offsets_mapping=True,
            return_tensors="pt",
        )
        ends = batch.pop("offset_mapping")[..., 1].numpy()
        with torch.inference_mode():
            states = network(**batch.to(network.device)).last_hidden_state.float().cpu().numpy()
        inside = (spans[rows, :1] < ends) & (ends <= spans[rows, 1:])
        vectors[rows] = (states * inside[..., None]).sum(axis=1)
    return unit(vectors)


def with_encoder(
    evidence: Evidence, phrase: Phrase, usages: pa.Table, others: pa.Table, model: str
) -> Evidence:
    """Add the encoder's reading of each use, relative to the mean of `usages` and `others`.

    Only the order is the encoder's: it puts a wholly literal phrase's uses near the phrase too.
    """
    rows = [*usages.to_pylist(), *others.to_pylist()]
    uses = span_vectors([(row["before"], row["match"], row["after"]) for row in rows], model)
    bare = span_vectors([("", text, "") for text in (phrase.text, *phrase.words)], model)
    readings = uses @ unit(unit(bare[1:].sum(axis=0)) - bare[0])
    own = slice(len(usages))
    return Evidence(
        evidence.log_odds + _WEIGHT * (readings[own] - readings.mean()),
        np.hstack([evidence.likeness / np.sqrt(2), np.sqrt(_SAME_READING) * uses[own]]),
    )
