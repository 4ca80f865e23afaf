"""Read a user's labels, and say which clause of its sentence each one is about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from phrasense.annotation.findings import Source
from phrasense.annotation.passages import passages_in
from phrasense.attributes.inventory import InventoryEntry, canonical_name
from phrasense.encoder.heads import logistic
from phrasense.encoder.learning import check_label_count
from phrasense.errors import PhrasenseError
from phrasense.files.tables import Table, TableRow, read_table
from phrasense.opinions.aspects import ListedWords
from phrasense.opinions.clauses import Clause, Sentence
from phrasense.opinions.findings import NO_ASPECT
from phrasense.opinions.judging import Judge, Scores, Verdict
from phrasense.opinions.reading import read_sentences
from phrasense.opinions.tagger import POLARITIES
from phrasense.words.weighting import softmax

NONE = "none"
WEIGHT = "stands_for"
_NO_ASPECT = ("", NONE, "-", NO_ASPECT)
_POLARITIES = {spelling: name for name in POLARITIES for spelling in (name, name[:3])}
_POLARITIES |= {"praise": "positive", "complaint": "negative"}


class Label(NamedTuple):
    """`polarity` is NONE if there is no opinion, and empty if the model is to choose it."""

    attribute: str | None
    polarity: str
    words: str  # the key of the opinion's own words, if the row has them


class Labelled(NamedTuple):
    """The rows that have one text, which may be several sentences."""

    sentences: list[Sentence]
    labels: list[Label]
    weight: float
    is_checked: bool  # whether the rows are from a sheet of whole sentences to check

    @property
    def clauses(self) -> list[Clause]:
        return [clause for sentence in self.sentences for clause in sentence.clauses]

    @property
    def covered(self) -> list[int]:
        """Rows that quote opinions speak of those alone. Others tell all about their sentence."""
        quoted = {label.words for label in self.labels}
        own = [key_of(clause.text) for clause in self.clauses]
        is_whole = self.is_checked or "" in quoted or not quoted.issubset(own)
        return [number for number, words in enumerate(own) if is_whole or words in quoted]

    def placed(self, judge: Judge) -> "Placed":
        """Each label goes to the clause that it fits best."""
        scores = judge.scores(self.clauses)
        aspects, polarities = logistic(scores.aspect), softmax(scores.polarity)
        own = np.array([key_of(clause.text) for clause in self.clauses])
        verdicts = []
        for attribute, polarity, words in dict.fromkeys(self.labels):
            if polarity != NONE:
                if attribute:
                    fit = aspects[:, judge.names.index(attribute)].copy()
                else:
                    fit = logistic(scores.opinion) * (1 - aspects).prod(axis=1)
                fit *= polarities[:, POLARITIES.index(polarity)] ** 0.5 if polarity else 1
                best = int((fit + (own == words)).argmax())
                polarity = polarity or POLARITIES[polarities[best].argmax()]
                verdicts.append(Verdict(best, attribute, polarity, 1.0))
        return Placed(self, scores, verdicts)


class Placed(NamedTuple):
    """The model's own scores and the labels, for clauses numbered as in `labelled.clauses`."""

    labelled: Labelled
    scores: Scores
    given: list[Verdict]


def key_of(text: str) -> str:
    """A spreadsheet may change a text's spaces and quotes."""
    return "".join(filter(str.isalnum, text.casefold()))


def read_label_rows(table: Table) -> list[TableRow]:
    rows = read_table(table, ["sentence", "attribute", "polarity"], ["text", WEIGHT])
    if not rows:
        raise PhrasenseError("The table of labels has no rows.")
    check_label_count(len(rows))
    return rows


def attributes_in(rows: Sequence[TableRow]) -> list[str]:
    named = {row["attribute"] for row in rows if row["attribute"].lower() not in _NO_ASPECT}
    return sorted(set(map(canonical_name, named)))


def labelled_texts(
    rows: Sequence[TableRow], inventory: Sequence[InventoryEntry]
) -> Iterator[Labelled]:
    by_key = {canonical_name(entry.name): entry.name for entry in inventory}
    listed = ListedWords(inventory)
    texts: dict[str, list[tuple[TableRow, Label]]] = {}
    for row in rows:
        texts.setdefault(key_of(row.filled("sentence")), []).append((row, _label(row, by_key)))
    for own in texts.values():
        weighted = [row for row, _ in own if row[WEIGHT]]
        first = (weighted or own[0])[0]
        sentences = list(read_sentences(passages_in(first["sentence"], Source("")), listed))
        if not any(sentence.clauses for sentence in sentences):
            raise first.error("'sentence' has no words. Fill it in or remove the row.")
        if (weight := first.number(WEIGHT) if first[WEIGHT] else 1) <= 0:
            raise first.error(f"'{WEIGHT}' must be above 0. Leave it as phrasense wrote it.")
        yield Labelled(sentences, [label for _, label in own], weight, bool(weighted))


def _label(row: TableRow, names: dict[str, str]) -> Label:
    attribute, polarity = names.get(canonical_name(row["attribute"])), row["polarity"].lower()
    if not attribute and row["attribute"].lower() not in _NO_ASPECT:
        raise row.error(
            f"{row['attribute']} is not in the inventory. Add it there, or write {NONE} or one "
            f"of {', '.join(names.values())}."
        )
    if polarity not in (*_POLARITIES, NONE, ""):
        raise row.error(f"'polarity' is {polarity!r}. Write {', '.join(POLARITIES)} or {NONE}.")
    if not polarity and not attribute:
        polarity = NONE
    return Label(attribute, _POLARITIES.get(polarity, polarity), key_of(row["text"]))
