"""Users' phrase lists, labelled sentences and ratings."""

import logging
from collections.abc import Iterable, Mapping

from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.files.tables import TableRow, read_table
from phrasense.idioms.lexicon import phrase_rows
from phrasense.phrases.matching import find_use
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.run.config.idioms import RatingsGold, UsageGold
from phrasense.run.schemas.idioms import LabelledUse, ListedPhrase, Rating

logger = logging.getLogger(__name__)

MAX_PHRASES = 5_000


def read_phrases(path: StrPath) -> list[str]:
    """A table with a column `phrase`, or a .txt file with a phrase a line."""
    return list(dict.fromkeys(normal_phrase(row["phrase"]) for row in phrase_rows(path, [])))


def phrase_list(origins: Mapping[str, Iterable[str]]) -> list[ListedPhrase]:
    """Each phrase with the first of its origins.

    A discovered phrase is dropped if it is there in another inflection.
    """
    first: dict[str, str] = {}
    for origin, phrases in origins.items():
        for phrase in phrases:
            first.setdefault(phrase, origin)
    check_phrase_count(len(first))
    found = {phrase for phrase, origin in first.items() if origin == "discovered"}
    named = {
        analyse(phrase).lemmas for phrase in first.keys() - found if not phrase_problem(phrase)
    }
    for phrase in found:
        if analyse(phrase).lemmas in named:
            del first[phrase]
    return [{"phrase": phrase, "origin": origin} for phrase, origin in first.items()]


def check_phrase_count(count: int) -> None:
    if count > MAX_PHRASES:
        raise PhrasenseError(
            f"{count:,} phrases are over the {MAX_PHRASES:,} that are taken at once. Split them."
        )


def read_usage_gold(gold: UsageGold) -> list[LabelledUse]:
    return [
        {
            "phrase": normal_phrase(row.filled(gold.phrase)),
            "sentence": row.filled(gold.sentence),
            "literal": _is_literal(row, gold),
        }
        for row in _rows(gold.path, [gold.phrase, gold.sentence, gold.label], [])
    ]


def read_labels(table: UsageGold) -> list[LabelledUse]:
    """Rows with no label yet, or whose sentence lacks the phrase, are counted and left out."""
    rows = read_table(table.path, [table.phrase, table.sentence, table.label])
    labels: dict[tuple[str, str], bool] = {}
    unusable = []
    for row in (row for row in rows if row[table.label]):
        phrase, sentence = normal_phrase(row.filled(table.phrase)), row.filled(table.sentence)
        literal = _is_literal(row, table)
        if phrase_problem(phrase) or not find_use(phrase, sentence):
            unusable.append(row.line)
        elif labels.setdefault((phrase, sentence), literal) != literal:
            raise row.error("this sentence has the other label above. Keep one of the two rows.")
    if empty := sum(not row[table.label] for row in rows):
        logger.warning(f"{table.path}: {empty:,} of {len(rows):,} rows have no label.")
    if unusable:
        logger.warning(
            f"{table.path}: {len(unusable):,} of {len(rows):,} rows are left out, as the sentence "
            f"doesn't hold the phrase. The first is on line {unusable[0]}."
        )
    return [
        {"phrase": phrase, "sentence": sentence, "literal": literal}
        for (phrase, sentence), literal in sorted(labels.items())
    ]


def _is_literal(row: TableRow, gold: UsageGold) -> bool:
    label = row.filled(gold.label).lower()
    if label not in (*gold.literal, *gold.idiomatic):
        raise row.error(
            f"the label {label!r} is neither literal ({', '.join(gold.literal)}) nor idiomatic "
            f"({', '.join(gold.idiomatic)}). Remove the row, or list the label under `literal` or "
            "`idiomatic` beside this table's path in the config."
        )
    return label in gold.literal


def read_ratings_gold(gold: RatingsGold) -> list[Rating]:
    """A words' column that the config names must be there."""
    of_words = {"first_word": gold.first_word, "second_word": gold.second_word}
    named = [of_words[key] for key in of_words if getattr(gold, key) != key]
    rated: dict[str, Rating] = {}
    for row in _rows(gold.path, [gold.phrase, gold.rating, *named], list(of_words.values())):
        phrase = normal_phrase(row.filled(gold.phrase))
        first, second = (row.number(name) if row[name] else None for name in of_words.values())
        rating = row.number(gold.rating)
        found = Rating(phrase=phrase, rating=rating, first_word=first, second_word=second)
        if rated.setdefault(phrase, found) != found:
            raise row.error(f"{phrase!r} has other ratings above. Keep one row with their mean.")
    return list(rated.values())


def _rows(path: str, required: list[str], optional: list[str]) -> list[TableRow]:
    if not (rows := read_table(path, required, optional)):
        raise PhrasenseError(f"{path} has no rows. Fill it, or remove it from the config.")
    return rows
