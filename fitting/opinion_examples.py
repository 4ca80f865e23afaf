"""The sentences that the opinion tagger learns from."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from phrasense.annotation.findings import Source
from phrasense.annotation.passages import Passage, passages_in
from phrasense.files.tables import read_table

TEMPLATES = Path(__file__).with_name("opinion_templates.yaml")
_WRITTEN, _LONGEST = 3_000, 45
_OF_PRAISING_REVIEWS, _OF_OTHER_SENTENCES = 0.12, 0.25
_MARK = re.compile(r"<([+\-=t])(\d?) ([^>]*)>")
_SIGNS = {"+": "positive", "-": "negative", "=": "neutral"}

# An opinion's start and end, its target's or None and None, and its polarity.
Span = tuple[int, int, int | None, int | None, str]


class Example(NamedTuple):
    """Each opinion has its tokens, its target's and its polarity.

    If the opinions' places are not known, `overall` is the sentence's polarity.
    """

    passage: Passage
    opinions: list[tuple[list[int], list[int], str]]
    overall: str | None = None


def chosen_examples(dmaste_table: Path, dynasent_table: Path) -> list[Example]:
    examples = [*dmaste(dmaste_table), *dynasent(dynasent_table), *written(_WRITTEN)]
    random.Random(0).shuffle(examples)
    return [each for each in examples if len(each.passage.tokens) <= _LONGEST]


def dmaste(path: Path) -> Iterator[Example]:
    """Four in five of its opinions are praise, so most sentences without a complaint are left."""
    chance = random.Random(0)
    for row in read_table(path, ["text", "opinions"]):
        spans = json.loads(row["opinions"])
        is_mixed = any(span[-1] != "positive" for span in spans)
        if is_mixed or chance.random() < _OF_PRAISING_REVIEWS:
            for each in _examples(str(row.given["text"]), spans):
                has_complaint = any(opinion[-1] != "positive" for opinion in each.opinions)
                if has_complaint or not is_mixed or chance.random() < _OF_OTHER_SENTENCES:
                    yield each


def dynasent(path: Path) -> Iterator[Example]:
    for row in read_table(path, ["sentence", "polarity"]):
        if len(passages := list(passages_in(row["sentence"], Source("")))) == 1:
            yield Example(passages[0], [], row["polarity"])


def written(count: int) -> Iterator[Example]:
    """Constructions that the reviews have too few of, such as wishes and comparisons."""
    grammar, chance = yaml.safe_load(TEMPLATES.read_text(encoding="utf-8")), random.Random(0)

    def expand(text: str) -> str:
        return re.sub(r"\{(\w+)}", lambda slot: expand(choose(slot[1])), text)

    def choose(slot: str) -> str:
        return chance.choice(grammar[slot].split("|")).strip()

    for _ in range(count):
        clauses = [" ".join(expand("{clause}").split()) for _ in range(chance.choice([1, 1, 2]))]
        numbered = (_MARK.sub(rf"<\g<1>{n} \3>", clause) for n, clause in enumerate(clauses))
        joint = chance.choice([", but ", " but ", ", ", " and ", ", though ", "; "])
        yield from _examples(*_unmarked(joint.join(numbered) + chance.choice([".", ".", "!", ""])))


def _unmarked(text: str) -> tuple[str, list[Span]]:
    places: dict[tuple[str, str], list[tuple[int, int]]] = {}
    while mark := _MARK.search(text):
        kind, clause, words = mark.groups()
        places.setdefault((kind, clause), []).append((mark.start(), mark.start() + len(words)))
        text = text[: mark.start()] + words + text[mark.end() :]
    no_target: Sequence[tuple[int | None, int | None]] = [(None, None)]
    return text, [
        (*place, *target, _SIGNS[kind])
        for (kind, clause), own in places.items()
        if kind != "t"
        for place in own
        for target in places.get(("t", clause)) or no_target
    ]


def _examples(text: str, spans: list[Span]) -> Iterator[Example]:
    for passage in passages_in(text, Source("")):
        opinions = [(_tokens(passage, *s[:2]), _tokens(passage, *s[2:4]), s[4]) for s in spans]
        yield Example(passage, [opinion for opinion in opinions if opinion[0]])


def _tokens(passage: Passage, start: int | None, end: int | None) -> list[int]:
    if start is None or end is None:
        return []
    start, end = start - passage.offset, end - passage.offset
    return [
        at for at, place in enumerate(passage.raw_places) if start < place[1] and place[0] < end
    ]
