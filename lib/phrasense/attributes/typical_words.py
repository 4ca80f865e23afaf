"""The adjectives and nouns that a run's corpus joins to an attribute."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import TypedDict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.attributes.explanations import sentences_by_id
from phrasense.attributes.inventory import BUILT_IN, canonical_name, read_inventory
from phrasense.corpus.arrays import as_numpy
from phrasense.english.morphology import lemma
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.schemas.attributes import ATTRIBUTES, PSEUDO_DOCUMENTS


class TypicalWord(TypedDict):
    """`role` is adjective or noun. `count` is how often a path joins the word to the attribute."""

    attribute: str
    role: str
    word: str
    count: int
    example: str | None


def words(directory: StrPath, attribute: str, top: int = 15) -> list[TypicalWord]:
    """So many adjectives, and then so many nouns, the most typical first."""
    if top < 1:
        raise PhrasenseError(f"The number of words is {top}. Ask for 1 or more.")
    tables = Run.finished(directory, "attributes").tables
    nouns_of = _attribute_nouns(tables)
    name = _named(attribute, nouns_of)
    links = PSEUDO_DOCUMENTS.read(layout.locate(tables, layout.PSEUDO_DOCUMENTS))
    found = []
    for role in ("adjective", "noun"):
        found += [(role, *row) for row in typical_words(links, nouns_of[name], role, top)]
    texts = sentences_by_id(tables, (example for *_, example in found))
    return [
        TypicalWord(attribute=name, role=role, word=word, count=count, example=texts.get(example))
        for role, word, count, example in found
    ]


def _attribute_nouns(directory: Path) -> dict[str, Sequence[str]]:
    """The built-in attributes, and those of each of the run's experiments."""
    tables = layout.ATTRIBUTE_INPUTS["attributes"].format(gold="*", subset="*")
    stored = ATTRIBUTES.rows(*sorted(directory.glob(tables)))
    nouns: dict[str, Sequence[str]] = {
        name: entry.nouns for name, entry in read_inventory(BUILT_IN).items()
    }
    return nouns | {row["name"]: row["nouns"] for row in stored}


def _named(given: str, nouns_of: Mapping[str, Sequence[str]]) -> str:
    """The attribute with this name or alias, or else one for which this noun stands."""
    names = {
        canonical_name(noun): name for name, nouns in [*nouns_of.items()][::-1] for noun in nouns
    }
    names |= {canonical_name(name): name for name in nouns_of}
    for spelling in (given, lemma(given.strip().lower(), "noun")):
        if name := names.get(canonical_name(spelling)):
            return name
    near = dict.fromkeys(names[each] for each in get_close_matches(canonical_name(given), names))
    fix = f"Did you mean {' or '.join(near)}?" if near else "Give a name such as TEMPERATURE."
    raise PhrasenseError(f"This run has no attribute {given!r}. {fix}")


def typical_words(
    links: pa.Table, nouns: Sequence[str], role: str, top: int
) -> list[tuple[str, int, str]]:
    """Each word with its count and an example's id, by count times PMI.

    By count alone, words that go with any attribute would lead: *same*, *different*.
    """
    links = links.filter((pc.field("kind") == "path") & (pc.field("role") == role))
    own = links.filter(pc.is_in(links["attribute_noun"], pa.array(nouns, pa.string())))
    own = own.sort_by([("count", "descending"), ("example", "ascending")])
    own = own.group_by("word", use_threads=False).aggregate(
        [("count", "sum"), ("example", "first")]
    )
    overall = links.group_by("word").aggregate([("count", "sum")])
    counts, totals = as_numpy(own["count_sum"]), as_numpy(overall["count_sum"])
    expected = totals[as_numpy(pc.index_in(own["word"], overall["word"]))] * counts.sum()
    weights = counts * np.log(counts * totals.sum() / expected)
    best = own.take(np.argsort(-weights, kind="stable")[:top])
    return list(
        zip(*best.select(["word", "count_sum", "example_first"]).to_pydict().values(), strict=True)
    )
