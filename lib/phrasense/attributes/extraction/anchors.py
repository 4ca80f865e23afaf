"""Find attribute nouns: roughly in unparsed sentences, and exactly in trees."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from phrasense.corpus.selection import containing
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


def may_mention(sentences: pa.Table, nouns: Sequence[str]) -> pa.Table:
    """The sentences with some form of one of the nouns, which are all that need a tree."""
    single = {form for noun in nouns if " " not in noun for form in inflections(noun, "noun")}
    found = containing(sentences, single)
    if compounds := [noun.split() for noun in nouns if " " in noun]:
        heads = {
            form for words in compounds for form in inflections(words[_head_place(words)], "noun")
        }
        rows = np.flatnonzero(containing(sentences, heads) & ~found)
        with_head = sentences.select(["form", "lemma"]).take(rows)
        for words in compounds:
            found[rows] |= np.all(
                [containing(with_head, inflections(word, "noun")) for word in words], 0
            )
    return sentences.filter(found)


def find_anchors(trees: Trees, nouns: Sequence[str]) -> Anchors:
    lemma = trees.lower_lemma
    code_of = {name: code for code, name in enumerate(lemma.names)}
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
                is_word = lemma.among(word) | trees.lower_form.among(word)
                tokens = tokens[trees.beside(tokens, distance, is_word)]
        first = tokens - place
        found.append([tokens, np.full(len(tokens), index), first, first + len(words) - 1])
    return Anchors(*np.concatenate(found, axis=1))
