"""Cut a sentence into clauses that each hold at most one opinion."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from phrasense.annotation.findings import Source
from phrasense.annotation.passages import Passage
from phrasense.english.function_words import (
    ARTICLES,
    DEGREES,
    NEGATIONS,
    PARTICLES,
    POSSESSIVES,
    PREPOSITIONS,
    function_words,
    word_set,
)
from phrasense.opinions.tagger import Tags, tag

_BREAKS = word_set(
    ", ; : ( ) [ ] -- ... . ! ? + & | and but yet although though however while whereas except plus"
)
_UNFINISHED = (ARTICLES | POSSESSIVES | NEGATIONS | PREPOSITIONS | DEGREES | {"to"}) - PARTICLES
# The probabilities above which a word is in an opinion, and an opinion is about a word.
_IN_OPINION, _IN_TARGET = 0.5, 0.3
# Less will do for a target in the opinion's own clause, unless one elsewhere is far likelier.
_OWN_TARGET = 0.2
# Where no word is that likely, the opinion's words are those that come this close to the likeliest.
_NEAR_THE_PEAK = 0.6


class Clause(NamedTuple):
    """`text` is the opinion as written, from `start` to `end` of its document."""

    start: int
    end: int
    text: str
    target: str | None
    words: tuple[str, ...]  # the clause in lower case, after its target if that stands elsewhere
    borrowed: int  # how many of the words are such a target
    core: tuple[bool, ...]  # which of the words are the opinion's own, or its target's
    strength: float  # the probability that there is an opinion at all
    polarity: np.ndarray  # logits
    vector: np.ndarray = np.zeros(0)  # only where aspects are wanted


class Sentence(NamedTuple):
    source: Source
    text: str
    clauses: list[Clause]


class _Part(NamedTuple):
    """A clause, as ranges of tokens."""

    whole: range
    opinion: range
    target: range
    strength: float
    polarity: np.ndarray


def read_sentence(passage: Passage) -> Sentence:
    words = [token.lower() for token in passage.tokens]
    parts = _parts(words, tag(passage))
    return Sentence(passage.source, passage.text, [_clause(passage, words, each) for each in parts])


def _parts(words: Sequence[str], tags: Tags) -> list[_Part]:
    # *Above and beyond* is one opinion, and *bed and breakfast* one target.
    is_break = [word in _BREAKS and tags.opinion[at] < _IN_OPINION for at, word in enumerate(words)]
    pieces = [
        run for run in _runs(~np.array(is_break)) if any(words[at][0].isalnum() for at in run)
    ]
    parts = [part for piece in pieces for part in _split(piece, words, tags)]
    return [each for part in parts for each in _with_borrowed_opinion(part, parts, words, tags)]


def _split(piece: range, words: Sequence[str], tags: Tags) -> list[_Part]:
    """*Great view rude staff* is cut where the target or the polarity changes."""
    chances = tags.opinion[piece]
    parts: list[_Part] = []
    for run in _runs(chances >= min(_IN_OPINION, _NEAR_THE_PEAK * chances.max()), piece.start):
        new = _part(piece, run, words, tags)
        if not parts:
            parts.append(new)
        elif _are_two(last := parts[-1], new):
            cut = (
                new.target.start if last.opinion.stop <= new.target.start < run.start else run.start
            )
            parts[-1] = last._replace(whole=range(last.whole.start, cut))
            parts.append(new._replace(whole=range(cut, piece.stop)))
        else:
            parts[-1] = _part(last.whole, range(last.opinion.start, run.stop), words, tags)
    return parts


def _are_two(first: _Part, second: _Part) -> bool:
    if min(first.strength, second.strength) < _IN_OPINION:
        return False
    has_own_target = first.target and second.target and set(first.target).isdisjoint(second.target)
    return bool(has_own_target) or first.polarity.argmax() != second.polarity.argmax()


def _part(whole: range, opinion: range, words: Sequence[str], tags: Tags) -> _Part:
    weights = tags.opinion[opinion] / tags.opinion[opinion].sum()
    links = weights @ tags.target[opinion]
    # Of several targets, the opinion keeps that in its own clause. The others borrow it.
    target = _target(links, whole, words, min(_IN_TARGET, max(_OWN_TARGET, links.max() / 3)))
    target = target or _target(links, range(len(words)), words)
    strength = float(tags.opinion[opinion].max())
    return _Part(whole, opinion, target, strength, weights @ tags.polarity[opinion])


def _target(
    links: np.ndarray, within: range, words: Sequence[str], least: float = _IN_TARGET
) -> range:
    links = links * [word[0].isalnum() and word not in function_words() for word in words]
    best = within[links[within].argmax()]
    if links[best] < least:
        return range(0)
    near = links >= links[best] / 2
    near[1:-1] |= near[:-2] & near[2:] & (np.array(words[1:-1], object) == "-")
    return next(run for run in _runs(near) if best in run)


def _with_borrowed_opinion(
    part: _Part, parts: Sequence[_Part], words: Sequence[str], tags: Tags
) -> Iterator[_Part]:
    """In *I loved the pool and the garden*, the garden has the opinion of the clause before it."""
    for other in sorted(parts, key=lambda other: abs(other.opinion.start - part.whole.start)):
        if part.strength < _IN_OPINION and part.strength < other.strength:
            target = _target(tags.target[other.opinion].mean(axis=0), part.whole, words)
            if target and set(target).isdisjoint(other.target):
                yield other._replace(whole=part.whole, target=target)
            if target:
                return
    yield part


def _clause(passage: Passage, words: Sequence[str], part: _Part) -> Clause:
    first, last = _quoted(part, words)
    start, end = passage.raw_places[first][0], passage.raw_places[last][1]
    target = None
    if part.target:
        target = passage.text[
            passage.places[part.target[0]][0] : passage.places[part.target[-1]][1]
        ]
    places = [*(at for at in part.target if at not in part.whole), *part.whole]
    return Clause(
        passage.offset + start,
        passage.offset + end,
        passage.raw[start:end],
        target,
        tuple(words[at] for at in places),
        len(places) - len(part.whole),
        tuple(at in part.opinion or at in part.target for at in places),
        part.strength,
        part.polarity,
    )


def _quoted(part: _Part, words: Sequence[str]) -> tuple[int, int]:
    """The first and last token of words that make sense alone: *not too* goes on to *far*."""
    own: Sequence[int] = part.opinion
    if part.strength < _IN_OPINION:
        own = [at for at in part.whole if words[at][-1].isalnum()] or own
    first, last = own[0], own[-1]
    while words[last] in _UNFINISHED and last + 1 in part.whole and words[last + 1][-1].isalnum():
        last += 1
    return first - (first > 0 and words[first] == "n't"), last


def _runs(flags: np.ndarray, start: int = 0) -> Iterator[range]:
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield range(start, end)
        start = end
