"""An encoder's evidence: whether a use is more like the phrase's words than like the bare phrase.

Cited alone, an idiom is read idiomatically and its separate words literally, so the line between
those two readings orders its uses, with no labels.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa

from phrasense.encoder import load_encoder
from phrasense.errors import PhrasenseError
from phrasense.idioms.models import compositional_lda_extended as extended
from phrasense.idioms.models.compositional_lda_extended import UseEvidence
from phrasense.idioms.records import IdiomModel
from phrasense.phrases.phrase import Phrase
from phrasense.words.weighting import unit_rows

_BATCH_SIZE = 16
_MAX_TOKENS = 128


@dataclass(frozen=True)
class Settings(extended.Settings):
    reading: float = 15.0  # log odds for a use that is read more like the words than the phrase
    same_reading: float = 16.0  # how strongly two uses that are read alike count as alike
    corpus_sentences: int = 20  # of each phrase are encoded, as encoding is slow


@cache
def _lower_layers(model: str) -> tuple[Any, Any]:
    """The tokenizer and the lower two thirds of the network, where tokens are still distinct."""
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
    return unit_rows(vectors)


def with_encoder(
    evidence: UseEvidence,
    phrase: Phrase,
    usages: pa.Table,
    others: pa.Table,
    model: str,
    settings: Settings,
) -> UseEvidence:
    """Add the encoder's reading of each use, relative to the mean of `usages` and `others`.

    The mean is taken off because the uses of a wholly literal phrase resemble the phrase too.
    """
    rows = [*usages.to_pylist(), *others.to_pylist()]
    uses = span_vectors([(row["before"], row["match"], row["after"]) for row in rows], model)
    bare = span_vectors([("", text, "") for text in (phrase.text, *phrase.words)], model)
    readings = uses @ unit_rows(unit_rows(bare[1:].sum(axis=0)) - bare[0])
    own = slice(len(usages))
    return UseEvidence(
        evidence.log_odds + settings.reading * (readings[own] - readings.mean()),
        np.hstack([evidence.likeness / np.sqrt(2), np.sqrt(settings.same_reading) * uses[own]]),
    )


class Encoded(extended.Extended):
    def _corpus_chances(self, phrase: Phrase, corpus: pa.Table) -> np.ndarray:
        literal = super()._corpus_chances(phrase, corpus)
        first = corpus[: self._model.settings.corpus_sentences]
        literal[: len(first)] = self._encoded(phrase, corpus, first, corpus[:0])
        return literal

    def _given(self, phrase: Phrase, corpus: pa.Table, given: pa.Table) -> np.ndarray:
        # A few given uses alone would make a poor mean, so the corpus's make up the number.
        lacking = max(0, self._model.settings.corpus_sentences // 2 - len(given))
        return self._encoded(phrase, corpus, given, corpus[:lacking])

    def _encoded(
        self, phrase: Phrase, corpus: pa.Table, usages: pa.Table, others: pa.Table
    ) -> np.ndarray:
        evidence, encoder = self._evidence(phrase, corpus, usages), str(self._material.encoder)
        evidence = with_encoder(evidence, phrase, usages, others, encoder, self._model.settings)
        return self._chances(evidence, usages)


MODELS = [
    IdiomModel(
        name="encoder",
        kind="encoder",
        description="compositional_lda_extended with a pretrained sentence encoder's evidence.",
        inputs=(*IdiomModel.inputs, "encoder"),
        settings=Settings(),
        rank=40,
        build=Encoded,
    )
]
