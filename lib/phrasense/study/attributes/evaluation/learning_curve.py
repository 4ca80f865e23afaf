"""F against the size of the corpus, from the stored counts of more and more of its shards."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa

from phrasense.files import StrPath
from phrasense.run.config.attributes import AttributeSettings
from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS, Attribute, CurvePoint, GoldPhrase
from phrasense.study.attributes.catalogue import PAPER_MODELS
from phrasense.study.attributes.evaluation.measures import f1
from phrasense.study.attributes.evaluation.replication import Replication
from phrasense.study.attributes.evaluation.systems import PAPER_TOPICS
from phrasense.study.attributes.evidence.vectors import COMPOSITIONS, count_vectors
from phrasense.study.attributes.extraction.counts import count_matrix
from phrasense.study.attributes.extraction.pseudo_documents import merge
from phrasense.study.attributes.models.controlled_lda import train
from phrasense.study.statistics.resampling import bootstrap_totals, by_cluster, interval

_MOST_HALVINGS = 7


def learning_curve(
    shards: Sequence[tuple[StrPath, int]],
    attributes: Sequence[Attribute],
    phrases: Sequence[GoldPhrase],
    settings: AttributeSettings,
    seed: int,
) -> Iterator[CurvePoint]:
    """`shards` has each one's counts and its number of tokens. Each size is twice the last."""
    shards = sorted(
        shards, key=lambda shard: hashlib.sha256(f"{seed} {shard[0]}".encode()).digest()
    )
    names = [attribute["name"] for attribute in attributes]
    total, done = PSEUDO_DOCUMENTS.table([]), 0
    for size in sorted({len(shards) >> halvings for halvings in range(_MOST_HALVINGS + 1)} - {0}):
        total = merge([total, merge(PSEUDO_DOCUMENTS.read(path) for path, _ in shards[done:size])])
        vectors, done = _vectors(total, attributes, settings, seed), size
        ten = Replication("ten", names, phrases, vectors, settings.entropy_selection)
        for model in PAPER_MODELS:
            for composition in COMPOSITIONS:
                items = by_cluster(ten.counts(model, composition)[0], ten.documents.tolist())
                low, high = interval(f1(bootstrap_totals(items)))
                yield CurvePoint(
                    shards=size,
                    tokens=sum(tokens for _, tokens in shards[:size]),
                    sparse_share=float(ten.sparse.mean()),
                    model=model,
                    composition=composition,
                    f1=float(f1(items.sum(axis=0))),
                    low=low,
                    high=high,
                )


def _vectors(
    counts: pa.Table, attributes: Sequence[Attribute], settings: AttributeSettings, seed: int
) -> Iterator[tuple[dict[str, Any], pa.Table]]:
    for name, model in PAPER_MODELS.items():
        if model.components:
            yield {"model": name}, count_vectors(model, counts, attributes, settings.min_count)
    names, topics = [attribute["name"] for attribute in attributes], PAPER_TOPICS["ten"]
    matrix = count_matrix(counts, attributes, "path")
    trained = train(matrix, names, topics, settings.sweeps, seed, settings.min_count)
    yield {"model": "controlled_lda", "topics": topics}, trained.vectors
