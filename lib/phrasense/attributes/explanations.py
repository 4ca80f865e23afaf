"""What each word of a phrase gave, with corpus sentences that tie it to the attributes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.attributes.answers import Evidence, Explanation
from phrasense.attributes.inventory import InventoryEntry
from phrasense.attributes.scores import Scores
from phrasense.attributes.selection import ranking
from phrasense.corpus.shards import read_shard, shard_paths
from phrasense.phrases.pairs import Pair
from phrasense.run import layout
from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS, Link
from phrasense.words.weighting import shares

_ROLES = ("adjective", "noun")
_SHOWN = 3
_Sightings = dict[tuple[str, str], dict[int, list[Link]]]


def explain(
    attributes: Sequence[InventoryEntry],
    phrases: Sequence[Pair],
    scores: Scores,
    kind: str,
    run: Path | None,
) -> list[Explanation]:
    """For each word: the phrase's best attributes, its own best, and the one most seen with it."""
    sightings = _sightings(attributes, phrases, kind, run)
    shown: list[tuple[int, str, int, float, list[Link]]] = []
    for role, own in zip(_ROLES, map(shares, (scores.adjective, scores.noun)), strict=True):
        for row, phrase in enumerate(phrases):
            seen = sightings[role, getattr(phrase, role)]
            most_seen = sorted(seen, key=lambda column: -_count(seen[column]))[:1]
            columns = {*_best(scores.phrase[row]), *_best(own[row]), *most_seen}
            for column in sorted(columns, key=lambda column: (-own[row, column], column)):
                shown.append((row, role, column, float(own[row, column]), seen.get(column, [])))
    examples = (rows[0]["example"] for *_, rows in shown if rows)
    texts = sentences_by_id(run, examples) if run else {}
    explanations: list[Explanation] = [{role: [] for role in _ROLES} for _ in phrases]
    for row, role, column, share, rows in shown:
        example = (rows[0]["path"], texts.get(rows[0]["example"])) if rows else (None, None)
        evidence = Evidence(attributes[column].name, share, _count(rows), *example)
        explanations[row][role].append(evidence)
    return explanations


def _best(scores: np.ndarray) -> list[int]:
    """None if the scores are all the same, as an unknown word's are."""
    return [c for c in ranking(scores[None])[0, :_SHOWN].tolist() if scores[c] > scores.min()]


def _count(rows: Iterable[Link]) -> int:
    return sum(row["count"] for row in rows)


def _sightings(
    attributes: Sequence[InventoryEntry], phrases: Sequence[Pair], kind: str, run: Path | None
) -> _Sightings:
    """By role and word, and then by attribute: the rows of its paths, the commonest first."""
    found: _Sightings = defaultdict(lambda: defaultdict(list))
    if run is None:
        return found
    columns_of = defaultdict(list)
    for column, attribute in enumerate(attributes):
        for noun in attribute.nouns or [attribute.name.lower()]:
            columns_of[noun].append(column)
    words = pa.array({getattr(phrase, role) for phrase in phrases for role in _ROLES}, pa.string())
    table = PSEUDO_DOCUMENTS.read(layout.locate(run, layout.PSEUDO_DOCUMENTS))
    table = table.filter(pc.and_(pc.equal(table["kind"], kind), pc.is_in(table["word"], words)))
    for row in table.sort_by([("count", "descending")]).to_pylist():
        for column in columns_of[row["attribute_noun"]]:
            found[row["role"], row["word"]][column].append(row)
    return found


def sentences_by_id(directory: Path, ids: Iterable[str]) -> dict[str, str]:
    """The texts of the sentences whose shards are still there. An id is SOURCE:NUMBER."""
    by_source = defaultdict(set)
    for sentence in ids:
        by_source[sentence.rpartition(":")[0]].add(sentence)
    texts: dict[str, str] = {}
    for source, wanted in by_source.items():
        for shard in shard_paths(layout.locate(directory, layout.SOURCE, source=source)):
            if not wanted:
                break
            here = pc.is_in(read_shard(shard, ["id"])["id"], pa.array(wanted))
            if pc.any(here).as_py():
                found = read_shard(shard, ["id", "text"]).filter(here).to_pydict()
                texts.update(zip(found["id"], found["text"], strict=True))
                wanted.difference_update(found["id"])
    return texts
