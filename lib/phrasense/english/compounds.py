"""Nouns of several tokens: *check-in* and *battery life*."""

from phrasense.english.morphology import lemma
from phrasense.english.syntax import Syntax


def target(syntax: Syntax, noun: int) -> str:
    """The noun's lemma, after the other words of its compound."""
    start = noun
    while start and syntax.relations[start - 1] == "compound":
        start -= 1
    return " ".join([*syntax.words[start:noun], lemma(syntax.words[noun], "noun")])
