"""Ask a finished run for the idioms that it found without a list."""

import logging
from functools import cache
from typing import TypedDict

from phrasense.corpus.word_index import IndexedCorpus, Where
from phrasense.english.function_words import PREPOSITIONS
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.idioms.discovery.citation import awkwardness
from phrasense.idioms.discovery.ranking import sampled_kappa
from phrasense.idioms.discovery.uses import SAMPLED_USES
from phrasense.idioms.judging import sampled_rows
from phrasense.idioms.lexicon import shipped_lexicon
from phrasense.idioms.lines import read_lines
from phrasense.idioms.queries import Idioms
from phrasense.phrases.search import Query, find_uses
from phrasense.run.folder import Run
from phrasense.run.migrations import discoveries_table
from phrasense.run.schemas.discovery import DISCOVERIES

logger = logging.getLogger(__name__)
_CLOSING = ("of", "to", "on", "with", "for", "in")


class Discovery(TypedDict):
    """`kappa` is the literal share of a few uses. `listed` says that the lexicon has the phrase."""

    phrase: str
    frequency: int
    kappa: float | None
    listed: bool
    example: str


def discover(
    directory: StrPath = ".", top: int = 30, where: Where | None = None
) -> list[Discovery]:
    """The corpus's likeliest idioms, best first.

    With `where` they are those that occur in a part of the corpus, as they are used there.
    """
    if top < 1:
        raise PhrasenseError(f"The number of discoveries is {top}. Ask for 1 or more.")
    run = Run.finished(directory, "idioms")
    corpus = IndexedCorpus.of(run).within(where)
    classifier = cache(lambda: Idioms(directory).classifier())
    found: list[Discovery] = []
    for row in DISCOVERIES.rows(discoveries_table(run.tables)):
        phrase, kappa = row["phrase"], row["kappa"]
        frequency, example = row["frequency"], row["example"]
        if where or kappa is None or run.choices.idiom_labels:
            uses, sentences = _in_corpus(corpus, phrase)
            kappa = sampled_kappa(phrase, sentences, lambda own: classifier().literal(own))
            if where and not uses:
                continue
            if where:
                frequency, example = uses, sentences[0]
        listed = is_listed(phrase)
        found.append(
            Discovery(
                phrase=phrase, frequency=frequency, kappa=kappa, listed=listed, example=example
            )
        )
        if len(found) == top:
            return found
    logger.info(f"{'This part' if where else 'The run'} has only {len(found):,} discoveries.")
    return found


def _in_corpus(corpus: IndexedCorpus, phrase: str) -> tuple[int, list[str]]:
    """How many uses the phrase has, and the sentences of some from all over the corpus."""
    query = Query(phrase)
    uses = find_uses(corpus, query)
    lines = read_lines(
        corpus, query, [uses.take(sampled_rows(len(uses), SAMPLED_USES))] if uses else []
    )
    return len(uses), sorted((each.line["sentence"] for each in lines), key=awkwardness)


def is_listed(phrase: str) -> bool:
    """Dictionaries differ on a closing preposition: *keep track* or *keep track of*."""
    opening, _, last = phrase.rpartition(" ")
    others = [opening] if last in PREPOSITIONS else [f"{phrase} {word}" for word in _CLOSING]
    return any(shipped_lexicon().get(each) for each in (phrase, *others))
