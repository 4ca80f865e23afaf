"""The lines of a concordance: read them from the corpus, and say what each use means."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypedDict

import pyarrow as pa

from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.shards import origins
from phrasense.corpus.word_index import IndexedCorpus
from phrasense.english.morphology import can_be, lemma
from phrasense.english.tokens import normal_token, placed
from phrasense.files import Value
from phrasense.phrases.matching import Matcher
from phrasense.phrases.pairs import Pair, pairs_in
from phrasense.phrases.search import Query, by_shard
from phrasense.phrases.uses import Use
from phrasense.run.folder import Run
from phrasense.run.schemas.annotations import LITERAL
from phrasense.run.schemas.corpus import PARTS

if TYPE_CHECKING:
    from phrasense.attributes.selector import AttributeSelector
    from phrasense.idioms.classifier.judging import Classifier
    from phrasense.idioms.finding import IdiomFinder

# The first lines come at once. Later ones are read in larger batches, which costs less.
_FIRST_BATCH, _LARGEST_BATCH = 50, 5_000


class Line(TypedDict):
    """One use: `match` is `sentence[start:end]`. A judgement that wasn't made is None.

    `source` is the corpus file, `document` the record's id there, and `id` the sentence's.
    """

    phrase: str
    literal: float | None
    match: str
    sentence: str
    start: int
    end: int
    source: str
    document: str
    id: str
    form: str
    attribute: str | None
    figurative: float | None
    columns: dict[str, Value]


def kind_of_use(line: Line) -> str | None:
    if line["figurative"] is None:
        return None
    return "figurative" if line["figurative"] >= LITERAL else "literal"


def judgement(line: Line) -> str:
    """Such as `TEMPERATURE, literal 0.91`."""
    kind, chance = kind_of_use(line), line["figurative"] or 0
    use = kind and f"{kind} {max(chance, 1 - chance):.2f}"
    return ", ".join(filter(None, [line["attribute"], use]))


def place_of(line: Line) -> str:
    """The document's name, without the folders of the user's machine."""
    source, document = Path(line["source"]).name, line["document"]
    if document.startswith(line["source"]):
        return Path(document).name.removesuffix(":1")
    return document if source.startswith("nltk:") else f"{source}, {document}"


class Found(NamedTuple):
    """A line whose match is `tokens[span]`. Each token has a part of speech and a place in it."""

    line: Line
    span: range
    tokens: list[str]
    parts: list[str]
    places: Sequence[tuple[int, int]]

    def use(self, first: int, end: int) -> Use:
        return Use(self.line["sentence"], self.places[first][0], self.places[end - 1][1])


def read_lines(corpus: IndexedCorpus, query: Query, uses: Iterable[pa.Table]) -> Iterator[Found]:
    size = _FIRST_BATCH
    for table in uses:
        while len(table):
            yield from _read(corpus, query, table[:size])
            table, size = table[size:], min(4 * size, _LARGEST_BATCH)


def _read(corpus: IndexedCorpus, query: Query, uses: pa.Table) -> list[Found]:
    found = {}
    for number, own in by_shard(uses):
        index, some = corpus.index(number), uses.take(own)
        sentences = corpus.read(number, as_numpy(some["row"]), ["id", "document", "text", "form"])
        sources = origins(corpus.shards[number].parents[1], sentences)
        for place, use, sentence, origin in zip(
            own.tolist(), some.to_pylist(), sentences.to_pylist(), sources, strict=True
        ):
            tokens, first = sentence["form"], int(index.offsets[use["row"]])
            text, places = placed(sentence["text"] or "", tokens)
            span = range(use["start"] - first, use["end"] - first)
            start, end = places[span[0]][0], places[span[-1]][1]
            line = Line(
                phrase=query.text,
                literal=None,
                match=text[start:end],
                sentence=text,
                start=start,
                end=end,
                source=origin.file,
                document=origin.document,
                id=sentence["id"],
                form=use["form"],
                attribute=None,
                figurative=None,
                columns=origin.columns,
            )
            parts = [PARTS[part] for part in index.parts[first : first + len(tokens)].tolist()]
            found[place] = Found(line, span, tokens, parts, places)
    return [found[place] for place in range(len(uses))]


class LineJudge:
    """Fills in `literal`, `attribute` and `figurative`. A model loads when it is first needed.

    A phrase is judged as an idiom, and `with_attributes` its adjective too. A word or a pattern is
    judged by the listed idiom that it is a part of, if any, and otherwise by its first adjective.
    """

    def __init__(self, run: Run, query: Query, with_attributes: bool) -> None:
        self._folder, self._query = run.folder, query
        self.gives_attributes = with_attributes or bool(query.terms)

    @cached_property
    def selector(self) -> "AttributeSelector":
        from phrasense.attributes.selector import AttributeSelector

        return AttributeSelector(self._folder)

    @cached_property
    def _classifier(self) -> "Classifier":
        from phrasense.idioms.queries import Idioms

        return Idioms(self._folder).classifier()

    @cached_property
    def _finder(self) -> "IdiomFinder":
        from phrasense.idioms.finding import IdiomFinder

        return IdiomFinder(self._folder)

    def attribute_named(self, given: str) -> str:
        from phrasense.attributes.typical_words import attribute_named, attribute_nouns

        names = self.selector.attributes
        nouns_of = attribute_nouns(Run(self._folder), names)
        return attribute_named(given, {name: nouns_of[name] for name in names})

    def judge(self, batch: Sequence[Found]) -> None:
        (self._as_listed_idioms if self._query.terms else self._as_phrase)(batch)
        if self.gives_attributes:
            # *Red* in *red tape* says nothing about the tape.
            self._as_adjectives([each for each in batch if not each.line["figurative"]])
        for line in (each.line for each in batch):
            if line["literal"] is not None and line["figurative"] is None:
                line["figurative"] = 1 - line["literal"]

    def _as_phrase(self, batch: Sequence[Found]) -> None:
        matcher, uses = Matcher([self._query.text]), []
        for each in batch:
            match = next(own for own in matcher.find(each.tokens) if own.end == each.span.stop)
            use = each.use(match.start, match.end)
            uses.append(use._replace(phrase=self._query.text, departures=match.departures))
        for each, literal in zip(batch, self._classifier.literal(uses).tolist(), strict=True):
            _set_literal(each.line, literal)

    def _as_listed_idioms(self, batch: Sequence[Found]) -> None:
        from phrasense.idioms.finding import Sentence

        sentences = [
            Sentence(each.line["sentence"], each.tokens, each.places, None) for each in batch
        ]
        for idiom in self._finder.find(sentences):
            each = batch[idiom.row]
            adjective = _first_adjective(each)
            if set(each.span if adjective is None else [adjective]) & set(idiom.match.places):
                _set_literal(each.line, idiom.literal)

    def _as_adjectives(self, batch: Sequence[Found]) -> None:
        pairs = [(each, pair) for each, pair in self._pairs(batch) if pair]
        answers = self.selector.select_pairs(pair for _, pair in pairs) if pairs else []
        for (each, _), answer in zip(pairs, answers, strict=True):
            each.line["attribute"] = answer.selected[0] if answer.selected else None
            if self._query.terms:
                each.line["figurative"] = getattr(answer, "figurative", None)

    def _pairs(self, batch: Sequence[Found]) -> Iterator[tuple[Found, Pair | None]]:
        """Only where the match doesn't hold its adjective's noun is the sentence parsed."""
        apart = []
        for each in batch:
            if (place := _first_adjective(each)) is None:
                continue
            if place + 1 not in each.span or each.parts[place + 1] != "NOUN":
                apart.append((each, place))
                continue
            adjective, noun = each.tokens[place : place + 2]
            pair = Pair(
                lemma(normal_token(adjective), "adjective"), lemma(normal_token(noun), "noun")
            )
            is_name = adjective.istitle() and noun.istitle()
            yield each, None if is_name else _in_context(pair, each, place, place + 1)
        if not apart:
            return
        from phrasense.corpus.parsing import parse_tokens

        parser = Run.find(self._folder, "idioms").parser
        trees = parse_tokens([each.tokens for each, _ in apart], parser).to_pylist()
        for (each, place), tree in zip(apart, trees, strict=True):
            own = next((own for own in pairs_in(tree) if own.start <= place < own.end), None)
            if own and not own.in_name:
                yield each, _in_context(own.pair, each, own.start, own.end)


def _set_literal(line: Line, literal: float) -> None:
    line["literal"] = literal
    line["figurative"] = 1 - literal if literal <= LITERAL else None


def _first_adjective(found: Found) -> int | None:
    """Before a noun of the match, any word that can be an adjective is taken for one."""
    for place in found.span:
        modifies = place + 1 in found.span and found.parts[place : place + 2] == ["NOUN"] * 2
        word = normal_token(found.tokens[place])
        if found.parts[place] == "ADJ" or (modifies and can_be(word, "adjective")):
            return place
    return None


def _in_context(pair: Pair, found: Found, first: int, end: int) -> Pair:
    return pair._replace(sentence=found.line["sentence"], use=found.use(first, end))
