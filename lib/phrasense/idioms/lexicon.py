"""Lists of idioms: what each means, and how often it is meant literally."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from phrasense.files import StrPath
from phrasense.files.locations import RESOURCES
from phrasense.idioms.phrasal_verbs import added_phrasal_verbs, is_phrasal_verb
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem

if TYPE_CHECKING:
    from phrasense.files.tables import TableRow

SHIPPED = RESOURCES / "idioms.tsv"
HOW_OFTEN_LITERAL = ("never", "rarely", "sometimes", "often", "mostly")
# What stands for that in the entry of a phrasal verb.
PHRASAL_VERB = "phrasal verb"
# Lists differ on whether such a verb is part of the idiom: *(get) cold feet*.
_LIGHT_VERBS = frozenset({"be", "come", "get", "give", "go", "have", "keep"})


class Entry(NamedTuple):
    """`phrase` is spelt as listed. `literal` is one of HOW_OFTEN_LITERAL."""

    phrase: str
    meaning: str | None = None
    literal: str | None = None


def read_entries(path: StrPath) -> list[Entry]:
    """A table with `phrase` and perhaps `meaning` and `literal`, or a .txt file of phrases."""
    entries = []
    for row in phrase_rows(path, ["meaning", "literal"]):
        if (literal := row["literal"].lower() or None) not in (None, *HOW_OFTEN_LITERAL):
            raise row.error(
                f"'literal' is {literal!r}. Write {', '.join(HOW_OFTEN_LITERAL)}, or nothing."
            )
        entries.append(Entry(row["phrase"], row["meaning"] or None, literal))
    return entries


def phrase_rows(path: StrPath, optional: list[str]) -> list["TableRow"]:
    """The rows of a user's list, each with a `phrase` that can be looked for."""
    from phrasense.files.tables import MissingHeaderError, TableRow, read_table, read_text

    try:
        rows = read_table(path, ["phrase"], optional, comments=True)
    except MissingHeaderError:
        text = read_text(Path(path))
        if Path(path).suffix.lower() != ".txt" or "\t" in text:
            raise
        rows = [
            TableRow(Path(path), number, dict.fromkeys(optional, "") | {"phrase": line})
            for number, line in enumerate(map(str.strip, text.split("\n")), 1)
            if line and not line.startswith("#")
        ]
    for row in rows:
        if problem := phrase_problem(row.filled("phrase")):
            raise row.error(f"{problem}. Change it or remove it.")
    return rows


def cores(phrase: str) -> set[tuple[str, ...]]:
    """What the ways of citing one idiom share: each wording's lemmas, without a light verb."""
    found = (tuple(slot.lemma for slot in wording) for wording in analyse(phrase).wordings)
    return {own[1:] if own[0] in _LIGHT_VERBS and len(own) > 2 else own for own in found}


class Lexicon:
    """Finds a phrase's entry however it is cited. Only entries that share a word are analysed."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._with_word: dict[str, list[int]] = defaultdict(list)
        for number, entry in enumerate(self.entries):
            for word in set(re.findall(r"\w+", entry.phrase.lower())):
                self._with_word[word].append(number)

    def get(self, phrase: str) -> Entry | None:
        """Of the entries for this idiom, one that is spelt like `phrase`, or else the first."""
        own, text = cores(phrase), normal_phrase(phrase)
        found = [entry for entry in self._candidates(phrase) if own & cores(entry.phrase)]
        return min(found, key=lambda entry: normal_phrase(entry.phrase) != text, default=None)

    def _candidates(self, phrase: str) -> Iterator[Entry]:
        for wording in analyse(phrase).wordings:
            holders = [
                {number for form in slot.forms for number in self._with_word.get(form, ())}
                for slot in wording
                if slot.is_content and slot.lemma not in _LIGHT_VERBS
            ] or [set(self._with_word.get(wording[-1].cited, ()))]
            yield from (self.entries[number] for number in sorted(set.intersection(*holders)))


def listed(phrase: str) -> Entry | None:
    """Its entry in the shipped list, or else among the phrasal verbs."""
    if entry := shipped_lexicon().get(phrase):
        return entry
    text = normal_phrase(phrase)
    return (
        Entry(text, added_phrasal_verbs().get(text), PHRASAL_VERB)
        if is_phrasal_verb(text)
        else None
    )


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon(Entry(*row) for row in shipped_rows(SHIPPED))


def shipped_rows(path: Path) -> list[list[str]]:
    """Those below the comment and the header. The tests check them, so that a query need not."""
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[2:]]
