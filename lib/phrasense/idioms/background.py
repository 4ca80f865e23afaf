"""Contexts at random places of the corpus, with which a phrase's contexts are compared."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from phrasense.corpus.shards import read_shard
from phrasense.files import StrPath
from phrasense.run.schemas.idioms import BACKGROUND
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import WIDER, ContextReader
from phrasense.words.text import Text
from phrasense.words.vocabulary import sample_of_shards

_CONTEXTS = 4_000
_SHARDS = 12


def sample_background(
    shards: Sequence[StrPath],
    duplicates: StrPath | None,
    vocabulary: ContextWords,
    window: int,
    corpus_tokens: int,
) -> pa.Table:
    """BACKGROUND. Each of a few shards gives a share of the contexts that follows its size."""
    contexts, sizes = [], []
    for shard in sample_of_shards(shards, _SHARDS):
        text = Text(read_shard(shard, ["form", "document"], duplicates))
        sizes.append(len(text.sentence))
        places = np.random.default_rng(0).permutation(sizes[-1])[:_CONTEXTS]
        contexts.append(ContextReader(text, vocabulary).around(places, [], WIDER * window))
    kept = [
        context
        for own, size in zip(contexts, sizes, strict=True)
        for context in own[: _CONTEXTS * size // max(sum(sizes), 1)].to_pylist()
    ]
    return BACKGROUND.table([{"corpus_tokens": corpus_tokens, "contexts": kept}])
