"""Find attribute nouns: roughly in unparsed sentences, and exactly in trees."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import Labels, flat, lengths_of
from phrasense.corpus.trees import Trees
from phrasense.english.morphology import inflections

ROLE_TAGS = {"adjective": "ADJ", "noun": "NOUN"}


class Anchors(NamedTuple):
    """For each mention: its head token, the index of its noun, and its first and last token."""

    token: np.ndarray
    noun: np.ndarray
    first: np.ndarray
    last: np.ndarray


class Linked(NamedTuple):
    """Pairs of a mention, as an index into Anchors, and a token that says something of it."""

    mention: np.ndarray
    token: np.ndarray


def _head_place(words: list[str]) -> int:
    """*Body weight* is headed by its last word, and *state of matter* by its first."""
    return words.index("of", 1) - 1 if "of" in words[1:] else len(words) - 1


def possible_mentions(words: Labels, nouns: Sequence[str]) -> np.ndarray:
    """The places, among lower-case tokens, of a form of one of the nouns or of its head word."""
    single = {form for noun in nouns if " " not in noun for form in inflections(noun, "noun")}
    found = words.among(*single)
    # A noun of several words is known by its head and the word beside that.
    pairs: set[tuple[int, str, str]] = set()
    for parts in (noun.split() for noun in nouns if " " in noun):
        head = _head_place(parts)
        step = -1 if head else 1
        forms = (inflections(parts[place], "noun") for place in (head, head + step))
        pairs |= {(step, own, other) for own, other in product(*forms)}
    heads = np.flatnonzero(words.among(*(head for _, head, _ in pairs)))
    for step in (-1, 1):
        beside = words.at(np.clip(heads + step, 0, len(found) - 1))
        is_pair = [(step, *pair) in pairs for pair in zip(words.at(heads), beside, strict=True)]
        found[heads] |= np.array(is_pair, dtype=bool)
    return np.flatnonzero(found)


def may_mention(sentences: pa.Table, nouns: Sequence[str]) -> pa.Table:
    """The sentences with some form of one of the nouns, as a token or as the corpus's lemma."""
    found = np.zeros(sentences.num_rows, dtype=bool)
    for column in (sentences["form"], sentences["lemma"]):
        places = possible_mentions(Labels.of(flat(column)).mapped(str.lower), nouns)
        found[np.searchsorted(np.cumsum(lengths_of(column)), places, side="right")] = True
    return sentences.filter(found)


def find_anchors(trees: Trees, nouns: Sequence[str]) -> Anchors:
    lemma = trees.lower_lemma
    code_of = {name: code for code, name in enumerate(lemma.names)}
    form_code_of = {name: code for code, name in enumerate(trees.lower_form.names)}
    heads = [noun.split()[_head_place(noun.split())] for noun in nouns]
    candidates = np.flatnonzero(trees.tag.among("NOUN") & lemma.among(*heads))
    codes = lemma.codes[candidates]
    found = []
    for index, (noun, head) in enumerate(zip(nouns, heads, strict=True)):
        words = noun.split()
        place = _head_place(words)
        tokens = candidates[codes == code_of.get(head, -1)]
        for distance, word in enumerate(words, -place):
            if distance:
                there = np.clip(tokens + distance, 0, len(trees.head) - 1)
                fits = lemma.codes[there] == code_of.get(word, -1)
                fits |= trees.lower_form.codes[there] == form_code_of.get(word, -1)
                fits &= trees.sentence[there] == trees.sentence[tokens]
                tokens = tokens[fits & (there == tokens + distance)]
        first = tokens - place
        found.append([tokens, np.full(len(tokens), index), first, first + len(words) - 1])
    return Anchors(*np.concatenate(found, axis=1))
