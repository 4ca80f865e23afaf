"""Find every use of a word, a pattern or a phrase in the word index, with no parser."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.shard_index import ShardIndex
from phrasense.corpus.word_index import IndexedCorpus
from phrasense.english.morphology import inflections, lemma
from phrasense.english.tokens import normal_token, tokenize
from phrasense.errors import PhrasenseError
from phrasense.phrases.matching import Match, Matcher
from phrasense.phrases.phrase import MAX_WORDS, analyse, normal_phrase, phrase_problem
from phrasense.run.schemas.corpus import PARTS

SYNTAX = (
    "A query is a word (cold), a phrase (break the ice), or a pattern of words and the slots "
    "ADJ, NOUN and VERB (cold NOUN, ADJ night, cold/cool NOUN)."
)
# A query that needs all its uses at once holds about 50 bytes for each.
MAX_USES = 20_000_000
NOUN = PARTS.index("NOUN")
# `start` and `end` are places in the shard's index. `variant` says how a phrase's use departs.
USES = pa.schema(
    dict.fromkeys(["shard", "row", "start", "end"], pa.int32())
    | dict.fromkeys(["form", "variant"], pa.string())
)
_OTHER_NOTATION = re.compile(r"""[*|{}<>=\\^+]|\w\?\w|_[A-Z]{2}|\[ *\]|\b\w+:["']""")
_OTHER_TAG = re.compile(
    r"(?:ADJ|ADJECTIVE|NOUN|VERB|ADV|ADVERB|ADP|PREP|DET|PRON|PROPN|NUM|AUX|[CS]?CONJ)S?"
    r"|JJ[RS]?|NNP?S?|VB[DGNPZ]?"
)
_VARIANTS = {"number": "inflected", "modifier": "modified", "passive": "passive"}
_VARIANTS["determiner"] = "other determiner"
_WORDS_SORTED_BY = 3

# A word's forms, or a slot's place in PARTS.
Term = frozenset[str] | int


class Query(NamedTuple):
    """`terms` stand side by side. A phrase has none, since its words may move apart."""

    text: str
    terms: tuple[Term, ...] = ()

    @property
    def words(self) -> dict[str, frozenset[str]]:
        """The words that a use must have, each with its forms."""
        if not self.terms:
            return {slot.cited: slot.forms for slot in analyse(self.text).wordings[0]}
        sets = [term for term in self.terms if not isinstance(term, int)]
        typed = tokenize(self.text)
        return {next((word for word in typed if word in own), min(own)): own for own in sets}


def parse_query(text: str, exact: bool = False) -> Query:
    """A word finds its inflections and a phrase its variants, unless the query is `exact`."""
    written = text.strip().strip('"“”').split()
    tokens = [token for each in written for token in re.split(r"(?<=\w)-(?=\w)", each)]
    if found := _OTHER_NOTATION.search(text):
        raise bad_query(f"{found[0]!r} means nothing in a query")
    if not any(map(str.isalnum, text)):
        raise bad_query("The query has no word")
    if len(tokens) > MAX_WORDS or len(text) > 25 * MAX_WORDS:
        raise bad_query(f"The query is too long: it may have {MAX_WORDS} words")
    has_slot = any(word in PARTS[1:] for word in re.findall(r"\w+", text))
    for word in re.findall(r"\w+", text):
        if word not in PARTS and _OTHER_TAG.fullmatch(word):
            raise bad_query(f"{word} is no slot. To find it as a word, write it in lower case")
    if not (has_slot or exact):
        if not phrase_problem(text) and (len(written) > 1 or "/" not in text):
            return Query(normal_phrase(text))
        written = normal_phrase(text).split()
    terms = [term for each in written for term in _terms(each, exact)]
    spelt = (re.sub(r"\w+", lambda w: w[0] if w[0] in PARTS else w[0].lower(), w) for w in written)
    return Query(" ".join(spelt), tuple(terms))


def bad_query(problem: str) -> PhrasenseError:
    return PhrasenseError(f"{problem}. {SYNTAX}")


def _terms(written: str, exact: bool) -> list[Term]:
    def forms(token: str) -> frozenset[str]:
        word = normal_token(token)
        return frozenset([word]) if exact else inflections(word)

    tokens = tokenize(written)
    if not {"(", ")", "[", "]"}.isdisjoint(tokens):
        raise bad_query("A pattern can have no brackets")
    if "/" not in tokens:
        return [PARTS.index(token) if token in PARTS else forms(token) for token in tokens]
    if set(tokens[1::2]) != {"/"} or not len(tokens) % 2 or not set(PARTS).isdisjoint(tokens):
        raise bad_query(f"In {written!r}, a slash must stand between two single words")
    return [frozenset().union(*map(forms, tokens[::2]))]


def uses_by_shard(corpus: IndexedCorpus, query: Query) -> Iterator[pa.Table]:
    """USES, in the corpus's order. A shard is searched only when its turn comes."""
    matcher = None if query.terms else Matcher([query.text])
    for number, index in enumerate(corpus.indexes()):
        found = _of_phrase(index, matcher) if matcher else _of_pattern(index, query.terms)
        yield pa.table({"shard": np.full(len(found["row"]), number), **found}, USES)


def find_uses(corpus: IndexedCorpus, query: Query) -> pa.Table:
    tables, total = [USES.empty_table()], 0
    for table in uses_by_shard(corpus, query):
        tables.append(table)
        if (total := total + len(table)) > MAX_USES:
            raise PhrasenseError(
                f"{query.text!r} has over {MAX_USES:,} uses, too many to count, sort or sample. "
                "Add a word to the query, or hold it to a part of the corpus with --where."
            )
    return pa.concat_tables(tables).combine_chunks()


def _of_pattern(index: ShardIndex, terms: tuple[Term, ...]) -> dict[str, Any]:
    words = {n: index.codes(term) for n, term in enumerate(terms) if not isinstance(term, int)}
    anchor = min(words, key=lambda n: index.frequency(words[n]), default=0)
    part = terms[anchor]
    places = index.places_of_part(part) if isinstance(part, int) else index.places(words[anchor])
    rows, starts = index.rows_at(places), places - anchor
    fits = (starts >= index.offsets[rows]) & (starts + len(terms) <= index.offsets[rows + 1])
    rows, starts = rows[fits], starts[fits]
    for n, term in enumerate(terms):
        own = starts + n
        fits = np.isin(index.tokens[own], words[n]) if n in words else index.parts[own] == term
        rows, starts = rows[fits], starts[fits]
    spelt = [
        words_at(index, starts + n, _singular if term == NOUN else None)
        for n, term in enumerate(terms)
    ]
    forms = pc.replace_substring(pc.binary_join_element_wise(*spelt, " "), " - ", "-")
    ends = starts + len(terms)
    return {"row": rows, "start": starts, "end": ends, "form": forms, "variant": [None] * len(rows)}


def _singular(word: str) -> str:
    return lemma(word, "noun")


def words_at(
    index: ShardIndex, places: np.ndarray, change: Callable[[str], str] | None = None
) -> pa.Array:
    """In normal spelling. `change` is called once for each distinct word."""
    if not change:
        return index.words.take(index.tokens[places])
    codes, own = np.unique(index.tokens[places], return_inverse=True)
    return pa.array(map(change, index.words.take(codes).to_pylist()), pa.string()).take(own)


def _of_phrase(index: ShardIndex, matcher: Matcher) -> dict[str, list]:
    rows = index.with_all(matcher.wordings())
    found: dict[str, list] = {name: [] for name in USES.names[1:]}
    for row, tokens in zip(rows.tolist(), index.sentences(rows).to_pylist(), strict=True):
        for match in matcher.find(tokens):
            words, first = list(map(normal_token, tokens)), int(index.offsets[row])
            form = re.sub(
                r" (-) | (?='s\b|n't\b|,)", r"\1", " ".join(words[match.start : match.end])
            )
            cells = row, first + match.start, first + match.end, form, _variant(match, words)
            for column, cell in zip(found.values(), cells, strict=True):
                column.append(cell)
    return found


def _variant(match: Match, words: list[str]) -> str:
    slots = [slot for wording in match.phrase.wordings for slot in wording]
    inflected = {form for slot in slots if slot.is_content or slot.is_verb for form in slot.forms}
    inflected -= {slot.cited for slot in slots}
    kinds = {_VARIANTS[name] for name in match.departures if name in _VARIANTS}
    if "passive" not in kinds and any(words[place] in inflected for place in match.places):
        kinds.add("inflected")
    return ", ".join(sorted(kinds)) or "as cited"


def by_shard(uses: pa.Table) -> Iterator[tuple[int, np.ndarray]]:
    """Each shard's number, and which of the uses lie in it."""
    shards = as_numpy(uses["shard"])
    order = np.argsort(shards, kind="stable")
    numbers, starts = np.unique(shards[order], return_index=True)
    return zip(numbers.tolist(), np.split(order, starts)[1:], strict=True)


def context_order(corpus: IndexedCorpus, uses: pa.Table, side: str) -> np.ndarray:
    """Sorts by the nearest words on the left or right, the nearest first. Punctuation counts."""
    steps, keys, order = np.arange(_WORDS_SORTED_BY), [], []
    for number, own in by_shard(uses):
        index, rows = corpus.index(number), as_numpy(uses["row"])[own]
        if side == "left":
            places = as_numpy(uses["start"])[own] - 1 - steps[:, None]
        else:
            places = as_numpy(uses["end"])[own] + steps[:, None]
        inside = (places >= index.offsets[rows]) & (places < index.offsets[rows + 1])
        words = [
            pc.if_else(is_inside, words_at(index, each * is_inside), "")
            for each, is_inside in zip(places, inside, strict=True)
        ]
        keys.append(pc.binary_join_element_wise(*words, " "))
        order.append(own)
    return np.concatenate([steps[:0], *order])[pc.sort_indices(pa.chunked_array(keys, pa.string()))]
