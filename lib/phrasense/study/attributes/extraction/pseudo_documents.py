"""Count the adjectives and nouns that paths and patterns join to attribute nouns."""

from collections.abc import Iterable, Sequence

import numpy as np
import pyarrow as pa

from phrasense.corpus.trees import Trees
from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.study.attributes.extraction.anchors import ROLE_TAGS, Anchors, find_anchors
from phrasense.study.attributes.extraction.paths import DependencyPath
from phrasense.study.attributes.extraction.patterns import SurfacePattern

_KEYS = ["kind", "attribute_noun", "role", "word", "path"]
_FEWEST_ROWS_TO_MERGE = 50_000


def extract(
    trees: pa.Table,
    nouns: Sequence[str],
    paths: Sequence[DependencyPath],
    patterns: Sequence[SurfacePattern],
) -> pa.Table:
    """A PSEUDO_DOCUMENTS table for a TREES table."""
    flat = Trees.from_table(trees)
    anchors = find_anchors(flat, nouns)
    kinds = (("path", paths), ("pattern", patterns))
    return merge(_occurrences(flat, anchors, nouns, kind, rules) for kind, rules in kinds if rules)


def _occurrences(
    trees: Trees,
    anchors: Anchors,
    nouns: Sequence[str],
    kind: str,
    rules: Sequence[DependencyPath | SurfacePattern],
) -> pa.Table:
    mention, token, rule = np.concatenate(
        [
            [match.mention, match.token, np.full(len(match.token), number)]
            for number, each in enumerate(rules)
            for match in each.matches(trees, anchors)
        ],
        axis=1,
    )
    lemma = trees.lower_lemma
    is_word = lemma.among(*(name for name in lemma.names if name.replace("-", "").isalpha()))
    outside_noun = (token < anchors.first[mention]) | (token > anchors.last[mention])
    kept = np.unique(mention * len(trees.head) + token, return_index=True)[1]
    kept = kept[is_word[token[kept]] & outside_noun[kept]]
    mention, token, rule = mention[kept], token[kept], rule[kept]
    role_of = {tag: role for role, tag in ROLE_TAGS.items()}
    return PSEUDO_DOCUMENTS.table(
        {
            "kind": pa.repeat(kind, len(token)),
            "attribute_noun": pa.array(nouns).take(anchors.noun[mention]),
            "role": [role_of[tag] for tag in trees.tag.at(token)],
            "word": lemma.at(token),
            "path": pa.array([each.name for each in rules]).take(rule),
            "count": np.ones(len(token), np.int64),
            "example": trees.ids.take(trees.sentence[token]),
        }
    )


def merge(tables: Iterable[pa.Table]) -> pa.Table:
    """Add up the counts, holding little more than the result at any time."""
    total = PSEUDO_DOCUMENTS.table([])
    waiting: list[pa.Table] = []
    rows = 0
    for table in tables:
        waiting.append(table)
        rows += table.num_rows
        if rows > max(_FEWEST_ROWS_TO_MERGE, total.num_rows // 2):
            total, waiting, rows = _summed([total, *waiting]), [], 0
    return _summed([total, *waiting]).sort_by([(key, "ascending") for key in _KEYS])


def _summed(tables: list[pa.Table]) -> pa.Table:
    groups = pa.concat_tables(tables).group_by(_KEYS, use_threads=False)
    summed = groups.aggregate([("count", "sum"), ("example", "min")])
    names = {"count_sum": "count", "example_min": "example"}
    return PSEUDO_DOCUMENTS.table(summed.rename_columns(names))
