"""Read idiom gold sets: users' tables, and public sets in the layouts of their authors."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from phrasense.errors import PhrasenseError, error_at, say_once
from phrasense.files.tables import read_text
from phrasense.idioms.user_tables import read_ratings_gold, read_usage_gold
from phrasense.phrases.phrase import normal_phrase
from phrasense.run.config.idioms import RatingsGold, UsageSet
from phrasense.run.schemas.idioms import LabelledUse, Rating

Row = TypeVar("Row")


def usage_gold(gold: UsageSet) -> list[LabelledUse]:
    if not gold.preset:
        return read_usage_gold(gold)
    return _rows(gold.path, gold.preset, {"magpie": _magpie, "semeval": _semeval}[gold.preset])


def ratings_gold(gold: RatingsGold) -> list[Rating]:
    return _rows(gold.path, gold.preset, _reddy) if gold.preset else read_ratings_gold(gold)


def _rows(path: str, preset: str, read_line: Callable[[str], Row | None]) -> list[Row]:
    rows = []
    for number, line in enumerate(read_text(Path(path)).split("\n"), 1):
        try:
            rows += [read_line(line)] if line.strip() and not line.startswith("#") else []
        except (ValueError, LookupError, TypeError, AttributeError):
            problem = f"this is not the layout of the preset {preset}. Save the set as a table."
            raise error_at(Path(path), number, problem) from None
    if not (kept := [row for row in rows if row]):
        raise PhrasenseError(f"{path} has nothing to score. Check that it is the set {preset}.")
    if len(kept) < len(rows):
        say_once(f"{path}: {len(rows) - len(kept):,} uses are neither literal nor idiomatic.")
    return kept


def _magpie(line: str) -> LabelledUse | None:
    """The idiom stands in the middle one of five sentences."""
    use = json.loads(line)
    _, _, sentence, _, _ = use["context"]
    literal = {"l": True, "i": False}.get(use["label"])
    phrase = normal_phrase(use["idiom"])
    return (
        None if literal is None else LabelledUse(phrase=phrase, sentence=sentence, literal=literal)
    )


def _semeval(line: str) -> LabelledUse | None:
    _, phrase, label, context = line.split("\t")
    literal = {"literally": True, "figuratively": False}.get(label)
    phrase, text = normal_phrase(phrase), re.sub("</?b>", "", context).strip()
    return None if literal is None else LabelledUse(phrase=phrase, sentence=text, literal=literal)


def _reddy(line: str) -> Rating:
    """Two words with their parts of speech, then each mean rating followed by its deviation."""
    *words, first, _, second, _, whole, _, _ = line.split()
    modifier, head = (word.rpartition("-")[0] for word in words)
    return Rating(
        phrase=normal_phrase(f"{modifier} {head}"),
        rating=float(whole),
        first_word=float(first),
        second_word=float(second),
    )
