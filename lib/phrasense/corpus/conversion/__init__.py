"""Conversion of every parser's trees to Universal Dependencies, so one list of paths serves all."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.conversion.clear import CLEAR_RELATIONS, from_clear
from phrasense.corpus.conversion.malt import from_malt
from phrasense.corpus.conversion.tags import UNIVERSAL_TAGS
from phrasense.corpus.trees import Trees
from phrasense.run.schemas.corpus import TREES

_CONVERTERS = {"clear": from_clear, "malt": from_malt}
_UD_RELATION = re.compile(
    r"(?:[nc]subj|i?obj|[cx]comp|obl|vocative|expl|dislocated|advcl|advmod|discourse|aux|cop|mark"
    r"|nmod|appos|nummod|acl|amod|det|clf|case|conj|cc|fixed|flat|compound|list|parataxis|orphan"
    r"|goeswith|reparandum|punct|root|ROOT|dep)(?::.+)?"
)


def scheme_of(tags: list[str], relations: list[str]) -> str | None:
    """Whose tree a sentence of a ten-column file has: UD's, spaCy's ("clear"), or neither."""
    if not UNIVERSAL_TAGS.issuperset(tags):
        return None
    if "ROOT" in relations and CLEAR_RELATIONS.issuperset(relations):
        return "clear"
    return "ud" if all(map(_UD_RELATION.fullmatch, set(relations))) else None


def to_universal(parsed: pa.Table) -> pa.Table:
    """A TREES table, in the same order, from sentences that have trees in any `scheme`."""
    schemes = pc.unique(parsed["scheme"]).to_pylist()
    if len(schemes) > 1:
        rows = [np.flatnonzero(as_numpy(pc.equal(parsed["scheme"], name))) for name in schemes]
        converted = pa.concat_tables(to_universal(parsed.take(part)) for part in rows)
        return converted.take(np.argsort(np.concatenate(rows)))
    if schemes in ([], ["ud"]):
        return TREES.table(parsed)
    trees = Trees.from_table(parsed)
    _CONVERTERS[schemes[0]](trees)
    return trees.to_table()
