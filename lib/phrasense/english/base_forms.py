"""From inflected words to WordNet's lemmas, by a stored table, since NLTK is slow to start."""

from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc

from phrasense.artifacts import Row


def lemmatised(phrases: Sequence[Row], base_forms: pa.Table) -> list[Row]:
    """The rows with their `adjective` and `noun` as lemmas, by a BASE_FORMS table."""
    words = {phrase[role] for phrase in phrases for role in ("adjective", "noun")}
    rows = base_forms.filter(pc.is_in(base_forms["form"], pa.array(words, pa.string())))
    lemma_of = {(row["role"], row["form"]): row["lemma"] for row in rows.to_pylist()}
    return [
        phrase
        | {
            "adjective": lemma_of.get(("adjective", phrase["adjective"]), phrase["adjective"]),
            "noun": lemma_of.get(("noun", phrase["noun"])) or _singular(phrase["noun"]),
        }
        for phrase in phrases
    ]


def _singular(noun: str) -> str:
    """For a noun that WordNet lacks, such as *smartphones*."""
    return noun if len(noun) < 4 or noun.endswith(("ss", "us", "is")) else noun.removesuffix("s")
