"""Users' tables of phrases to be answered, or to be learnt from."""

import difflib
import logging
from collections.abc import Sequence
from dataclasses import replace

from phrasense.attributes.answers import Answer, Question
from phrasense.attributes.inventory import canonical_name, split_list
from phrasense.attributes.learning import Label
from phrasense.attributes.readings.cue_words import content_words
from phrasense.errors import PhrasenseError
from phrasense.files.tables import Table, TableRow, read_table
from phrasense.phrases.pairs import Pair
from phrasense.phrases.typed import UnreadablePhrase, read_pair, read_words

logger = logging.getLogger(__name__)

MAX_LABELS = 3_000
_NONE = frozenset({"NONE", "NONE_OF_THESE", "NULL", "-"})


def read_items(path: Table, *required: str) -> list[TableRow]:
    """Rows with `phrase`, or `adjective` and perhaps `noun`; and perhaps `sentence`."""
    return read_table(path, required, ["noun", "sentence"], one_of=["phrase", "adjective"])


def typed_pair(text: str, sentence: str | None = None) -> Pair:
    """A phrase with more words than the two, such as *great battery life*, is its own sentence."""
    pair = read_pair(text)
    return pair._replace(sentence=sentence or (text if len(content_words(text)) > 2 else None))


def pair_of(row: TableRow) -> Pair:
    if not row["adjective"]:
        return typed_pair(row["phrase"], row["sentence"])
    pair = read_words(row["adjective"], row["noun"])
    words = text_of(row) if " " in row["noun"] else None
    return pair._replace(sentence=row["sentence"] or words)


def text_of(row: TableRow) -> str:
    return row["phrase"] or f"{row['adjective']} {row['noun']}".strip()


def typed_question(phrase: str, sentence: str | None = None) -> Question:
    try:
        return Answer(phrase), typed_pair(phrase, sentence)
    except UnreadablePhrase as problem:
        return Answer(phrase, reason=str(problem)), None


def row_question(row: TableRow) -> Question:
    asked = Answer(text_of(row), columns=row.given)
    try:
        return asked, pair_of(row)
    except UnreadablePhrase as problem:
        return replace(asked, reason=str(problem)), None


def read_labels(path: Table, names: Sequence[str]) -> list[Label]:
    """Rows whose `attribute` is still empty are left out, and counted."""
    rows = read_items(path, "attribute")
    filled = [row for row in rows if split_list(row["attribute"])]
    if len(filled) > MAX_LABELS:
        raise PhrasenseError(f"{path} has over {MAX_LABELS:,} labels. Use a sample of them.")
    if empty := len(rows) - len(filled):
        logger.warning(
            f"{path}: {empty:,} of {len(rows):,} rows have no attribute and are left out. "
            "Write 'none' where no attribute applies."
        )
    as_listed = {canonical_name(name): name for name in names}
    return [_label(row, as_listed) for row in filled]


def _label(row: TableRow, as_listed: dict[str, str]) -> Label:
    whole = canonical_name(row["attribute"])  # a name may itself hold a comma
    given = {whole} if whole in as_listed else {*map(canonical_name, split_list(row["attribute"]))}
    if unknown := sorted(given - as_listed.keys() - _NONE):
        close = difflib.get_close_matches(unknown[0], as_listed, n=1, cutoff=0.8)
        fix = f"Did you mean {close[0]}?" if close else "List it in an inventory, or write 'none'."
        raise row.error(f"{unknown[0]} is not among the attributes. {fix}")
    try:
        return Label(pair_of(row), frozenset(as_listed[name] for name in given & as_listed.keys()))
    except UnreadablePhrase as problem:
        raise row.error(f"{problem}.") from None
