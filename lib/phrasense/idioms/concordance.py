"""The uses of a word, a phrase or a pattern in a run's corpus, with what each one means."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.word_index import IndexedCorpus, Where
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.idioms.lines import Line, LineJudge, kind_of_use, read_lines
from phrasense.phrases.search import (
    bad_query,
    context_order,
    find_uses,
    parse_query,
    uses_by_shard,
)
from phrasense.run.folder import Run
from phrasense.run.progress import Progress
from phrasense.run.schemas.corpus import PARTS

logger = logging.getLogger(__name__)
ORDERS = ("corpus", "left", "match", "right", "literal", "idiomatic")
KINDS_OF_USE = ("literal", "figurative")
_JUDGED_AT_ONCE = 50


def concordance(
    directory: StrPath, phrase: str, *, sort: str = "corpus", **options: Any
) -> Iterator[Line]:
    """The uses of a query, as they are found. `options` are those of Search."""
    return Search(directory, phrase, **options).lines(sort)


def count_uses(
    directory: StrPath,
    query: str,
    *,
    by: str | Sequence[str] = (),
    forms: bool = True,
    **options: Any,
) -> list[dict[str, Any]]:
    """A row for each form of the query, each value of the columns `by`, or each pair of the two."""
    from phrasense.idioms.use_counts import counted

    columns = [by] if isinstance(by, str) else by or []
    return [row for row, _ in counted(Search(directory, query, **options), columns, forms)]


class Search:
    """A query, in the documents that fit `where`.

    Only uses with this `attribute`, and only a literal or a figurative `use`, are kept. `judge`
    says whether to ask the models what each use means; unset, they are asked except for a single
    word. `sample` uses are drawn at random by `seed`, and at most `top` lines or forms are given.
    `notes` gathers what a reader should know of the answer, which is also logged.
    """

    def __init__(
        self,
        directory: StrPath,
        query: str,
        *,
        where: Where | None = None,
        exact: bool = False,
        attribute: str | None = None,
        use: str | None = None,
        judge: bool | None = None,
        sample: int | None = None,
        seed: int = 0,
        top: int | None = None,
    ) -> None:
        self.query, self._written = parse_query(query, exact), query
        for name, number, least in (("sample", sample, 1), ("top", top, 1), ("seed", seed, 0)):
            if number is not None and number < least:
                raise PhrasenseError(f"The {name} is {number}. Give {least} or more.")
        if use not in (None, *KINDS_OF_USE):
            raise PhrasenseError(f"A use is {' or '.join(KINDS_OF_USE)}, and not {use!r}.")
        self.is_filtered = bool(attribute or use)
        if self.is_filtered and judge is False:
            raise PhrasenseError("Only judged lines can be filtered. Leave out --no-judge.")
        self.run = Run.finished(directory, "index")
        self.corpus = IndexedCorpus.of(self.run).within(where)
        self.where = where or {}
        self._place = "This part of the corpus" if where else "The corpus"
        self._refuse_unknown_slots()
        self.judge = LineJudge(self.run, self.query, bool(judge or attribute))
        self.asked_to_judge = judge
        is_word = len(self.query.terms) == 1
        self.is_judged = self.is_filtered or (not is_word if judge is None else judge)
        self.attribute, self.use = attribute and self.judge.attribute_named(attribute), use
        self.sample, self.top, self.random = sample, top, np.random.default_rng(seed)
        self.notes: list[str] = []
        if self.is_judged and self.run.choices.encoder_is_off:
            self.note("Judged without the encoder (encoder.model: none), so less accurately.")

    def note(self, message: str) -> None:
        self.notes.append(message)
        logger.warning(message)

    def lines(self, sort: str = "corpus") -> Iterator[Line]:
        if sort not in ORDERS:
            raise PhrasenseError(f"There is no order {sort!r}, only {', '.join(ORDERS)}.")
        if sort in ("literal", "idiomatic"):
            if self.asked_to_judge is False:
                raise PhrasenseError("Only judged lines can be sorted so. Leave out --no-judge.")
            self.is_judged = True
        return self._lines(sort)

    def _lines(self, sort: str) -> Iterator[Line]:
        total: int | None = None
        if sort == "corpus" and not self.sample:
            lines: Iterable[Line] = filter(self.keeps, self.read(self._by_shard()))
        else:
            total = len(uses := find_uses(self.corpus, self.query))
            lines = self._in_order(uses, sort)
        given = 0
        for line in islice(lines, self.top):
            given += 1
            yield line
        kept = " ".join(filter(None, [self.use, "use" if given == 1 else "uses"]))
        kept += f" of {self.query.text!r}" + f" about {self.attribute}" * bool(self.attribute)
        among = "" if total is None else f", out of {total:,} in all"
        if not given:
            self.note(self.why_empty())
        elif given == self.top and not self.sample:
            self.note(f"These are the first {given:,} {kept}{among}.")
        elif given in (self.top, self.sample) and given != total:
            self.note(f"These are {given:,} {kept}, drawn at random{among}.")
        else:
            self.note(f"{self._place} has {given:,} {kept}.")

    def _by_shard(self) -> Iterator[pa.Table]:
        return uses_by_shard(self.corpus, self.query)

    def _in_order(self, uses: pa.Table, sort: str) -> Iterable[Line]:
        order = self.random.permutation(len(uses)) if self.sample else self._order(uses, sort)
        numbered = zip(order, self.read([uses.take(order)]), strict=True)
        kept = ((number, line) for number, line in numbered if self.keeps(line))
        lines: Iterable[Line] = (line for _, line in kept)
        if self.sample:
            drawn = dict(islice(kept, self.sample))
            numbers = np.array(sorted(drawn), np.intp)
            lines = [drawn[each] for each in numbers[self._order(uses.take(numbers), sort)]]
        if sort in ("literal", "idiomatic"):
            sign = 1 if sort == "literal" else -1
            return sorted(lines, key=lambda line: _or_last(line["figurative"], sign))
        return lines

    def _order(self, uses: pa.Table, sort: str) -> np.ndarray:
        if sort in ("left", "right"):
            return context_order(self.corpus, uses, sort)
        return np.array(pc.sort_indices(uses["form"])) if sort == "match" else np.arange(len(uses))

    def read(self, uses: Iterable[pa.Table]) -> Iterator[Line]:
        """A line for each use. None is judged until it, or one just before it, is asked for."""
        found, progress, done = read_lines(self.corpus, self.query, uses), Progress("lines"), 0
        size = min(filter(None, [_JUDGED_AT_ONCE, self.top, self.sample]))
        while batch := list(islice(found, size if self.is_judged else 1)):
            if self.is_judged:
                self.judge.judge(batch)
            progress(done := done + len(batch))
            yield from (each.line for each in batch)

    def keeps(self, line: Line) -> bool:
        return self.attribute in (None, line["attribute"]) and self.use in (None, kind_of_use(line))

    def why_empty(self) -> str:
        text = self.query.text
        if self.is_filtered and (total := sum(map(len, self._by_shard()))):
            kind = " and ".join(
                filter(None, [self.use, self.attribute and f"about {self.attribute}"])
            )
            return f"Of the {total:,} uses of {text!r}, none that was judged is {kind}."
        reason = f"{self._place} has no use of {text!r}."
        if any(word.upper() in PARTS[1:] and word.islower() for word in text.split()):
            return f"{reason} A slot is written in capitals: ADJ, NOUN or VERB."
        for word, forms in self.query.words.items():
            if not self._has(forms):
                words = self.corpus.index(0).words
                near = words.filter(pc.starts_with(words, word[0])).unique().to_pylist()
                near = [each for each in get_close_matches(word, near, 2, 0.8) if each != word]
                reason += f" It lacks the word {word!r}." * (word != text)
                return reason + f" Did you mean {' or '.join(near)}?" * bool(near)
        return f"{reason} It has each of the words, but never in this pattern."

    def _has(self, forms: frozenset[str]) -> bool:
        return any(len(index.places(index.codes(forms))) for index in self.corpus.indexes())

    def _refuse_unknown_slots(self) -> None:
        """In *cold NUON*, a word in capitals that the corpus lacks was meant for a slot."""
        for word in self._written.split() if not self._written.isupper() else ():
            is_like_slot = word.isalpha() and word.isupper() and word not in PARTS and word != "I"
            if is_like_slot and not self._has(frozenset([word.lower()])):
                raise bad_query(f"{word} is neither a slot nor a word of the corpus")


def _or_last(chance: float | None, sign: int) -> float:
    return np.inf if chance is None else sign * chance
