"""A taste of what `discover`, `senses` and `words` find, and what queries answer in this run."""

from collections.abc import Iterator

from phrasense.attributes.inventory import TEN_ATTRIBUTES
from phrasense.attributes.typical_words import typical_words
from phrasense.idioms.discovery.queries import is_listed
from phrasense.idioms.senses.summary import top_words
from phrasense.idioms.senses.topics import WordSenses
from phrasense.run import layout
from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.run.schemas.discovery import DISCOVERIES
from phrasense.run.schemas.idioms import WORD_SENSES
from phrasense.run.schemas.words import CONTEXT_WORDS
from phrasense.study.report.elements import Line, Table
from phrasense.study.report.results import Results
from phrasense.words.context_words import ContextWords

_DISCOVERIES = 50
_WORDS_AN_ATTRIBUTE = 8
_WORDS_WITH_SENSES, _SENSES_A_WORD = 12, 3


def discoveries(run: Results) -> Table:
    kappas = {row["phrase"]: row["kappa"] for row in next(iter(run.idioms.values()), [])}
    lines: list[Line] = [
        {
            "Phrase": row["phrase"],
            "Uses": row["frequency"],
            "κ": kappas.get(row["phrase"]),
            "In the lexicon": "yes" if is_listed(row["phrase"]) else "no",
            "Example": row["example"],
        }
        for row in DISCOVERIES.rows(run.path(layout.DISCOVERIES))[:_DISCOVERIES]
    ]
    note = "Found without any list, the likeliest first. `phrasense discover` gives more."
    return Table("discoveries", "The corpus's likeliest idioms", lines, note)


def attribute_words(run: Results) -> Table:
    """Of the user's own attributes if there are any, and else of the paper's ten."""
    links = PSEUDO_DOCUMENTS.read(run.path(layout.PSEUDO_DOCUMENTS))
    built_in = run.attributes_of(layout.WORDNET_GOLD, "ten")
    lines: list[Line] = []
    for attribute in run.own_attributes or (a for a in built_in if a["name"] in TEN_ATTRIBUTES):
        lines.append({"Attribute": attribute["name"]})
        for role in ("adjective", "noun"):
            found = typical_words(links, attribute["nouns"], role, _WORDS_AN_ATTRIBUTE)
            lines[-1][f"{role.capitalize()}s"] = ", ".join(word for word, *_ in found) or "none"
    whose = "your attributes" if run.own_attributes else "the paper's ten attributes"
    note = "`phrasense words ATTRIBUTE` gives counts and examples, for any attribute."
    return Table("words", f"The words that the corpus joins to {whose}", lines, note)


def word_senses(run: Results) -> Table:
    note = "The largest senses of the commonest words in the run's phrases. "
    note += "`phrasense senses WORD` gives those of any word, with examples."
    return Table("word-senses", "Senses of words", list(_senses(run)), note)


def _senses(run: Results) -> Iterator[Line]:
    vocabulary = ContextWords(CONTEXT_WORDS.read(run.path(layout.CONTEXT_WORDS)))
    table = WORD_SENSES.read(run.path(layout.WORD_SENSES, priors="grounded"))
    senses = WordSenses(table, len(vocabulary.words))
    commonest = sorted(table["word"].to_pylist(), key=senses.sentences, reverse=True)
    for word in commonest[:_WORDS_WITH_SENSES]:
        counts = senses.counts(word)
        for own in sorted(counts, key=lambda row: -row.sum())[:_SENSES_A_WORD]:
            shown = ", ".join(top_words(own, vocabulary))
            yield {"Word": word, "Share": float(own.sum() / counts.sum()), "Top words": shown}
