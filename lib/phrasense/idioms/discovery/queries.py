"""Ask a finished run for the idioms that it found without a list."""

import logging
from pathlib import Path
from typing import TypedDict

from phrasense.english.function_words import PREPOSITIONS
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.idioms.lexicon import shipped_lexicon
from phrasense.idioms.queries import Idioms
from phrasense.run import layout
from phrasense.run.schemas.discovery import DISCOVERIES

logger = logging.getLogger(__name__)
_CLOSING = ("of", "to", "on", "with", "for", "in")


class Discovery(TypedDict):
    """`kappa` is the share of literal uses. `listed` says that the idiom lexicon has the phrase."""

    phrase: str
    frequency: int
    kappa: float | None
    listed: bool
    example: str


def discover(directory: StrPath = ".", top: int = 30) -> list[Discovery]:
    """The corpus's likeliest idioms, best first.

    The run has κ for the first `idioms.discover` of them. For the rest the corpus is searched.
    """
    if top < 1:
        raise PhrasenseError(f"The number of discoveries is {top}. Ask for 1 or more.")
    idioms = Idioms(directory)
    assert idioms.run
    if not (path := layout.locate(idioms.run.tables, layout.DISCOVERIES)).is_file():
        raise PhrasenseError(
            f"The run in {Path(directory).absolute()} has no discoveries, as an earlier phrasense "
            "made it. Run the workflow there again, which reuses its parses."
        )
    found = DISCOVERIES.rows(path)[:top]
    if len(found) < top:
        logger.info(f"The run has only {len(found):,} discoveries.")
    kappas = idioms.kappas([row["phrase"] for row in found])
    return [
        Discovery(
            phrase=row["phrase"],
            frequency=row["frequency"],
            kappa=kappa,
            listed=is_listed(row["phrase"]),
            example=row["example"],
        )
        for row, kappa in zip(found, kappas, strict=True)
    ]


def is_listed(phrase: str) -> bool:
    """Dictionaries differ on a closing preposition: *keep track* or *keep track of*."""
    opening, _, last = phrase.rpartition(" ")
    others = [opening] if last in PREPOSITIONS else [f"{phrase} {word}" for word in _CLOSING]
    return any(shipped_lexicon().get(each) for each in (phrase, *others))
