"""Group the counted sequences into candidates, and keep those whose counts look most like idioms'.

Association and fixedness follow Fazly, Cook and Stevenson (2009). WordNet is asked only about
single words.
"""

from collections.abc import Callable

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy, lists, offsets_of
from phrasense.english.function_words import function_words
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.idioms.discovery.sequences import JOINERS, Parts
from phrasense.idioms.discovery.weights import score
from phrasense.run.schemas.discovery import SHORTLIST
from phrasense.words.context_words import ContextWords

SHORTLISTED = 20_000
FEWEST_USES = 5
# A word's substitutes are so many of the most similar among the commonest words.
_SUBSTITUTES, _COMMON_WORDS = 20, 8_000
_WORDS_AT_ONCE = 1_000
# Unpacked sequences take many times the room, so only one piece of them is unpacked at a time.
_PIECES = 16


class _Words:
    """What is known of each row of the vocabulary. A lemma is a row too."""

    def __init__(self, vocabulary: pa.Table, context_words: ContextWords) -> None:
        self._words = words = vocabulary["word"].to_pylist()
        self._rows = {word: row for row, word in enumerate(words)}
        self.part = np.array([_part(word) for word in words], str)
        self.can_be_verb = np.array([can_be(word, "verb") for word in words], bool)
        self.can_be_noun = np.array([can_be(word, "noun") for word in words], bool)
        self.verb = self._mapped(lambda word: lemma(word, "verb"))
        self.noun = self._mapped(lambda word: lemma(word, "noun"))
        self.lemma = np.where(self.part == "verb", self.verb, self.noun)
        self.frequency = _totals(self.lemma, as_numpy(vocabulary["count"]))
        self.concreteness = np.append(context_words.concreteness, 0)[context_words.numbers(words)]

    def _mapped(self, change: Callable[[str], str]) -> np.ndarray:
        """Where the corpus lacks a lemma, its commonest form stands for it."""
        rows = dict(self._rows)
        return np.array(
            [rows.setdefault(change(w), n) for n, w in enumerate(self._words)], np.int64
        )

    def is_one_of(self, *words: str) -> np.ndarray:
        return np.isin(self._words, words)

    def is_mostly(self, *parts: str) -> np.ndarray:
        return np.isin(self.part, parts)


def _part(word: str) -> str:
    if word in JOINERS:
        return "preposition"
    return "" if word in function_words() else likeliest_part(word) or ""


def _totals(groups: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """For each item, the sum of the counts in its group."""
    numbers = np.unique(groups, return_inverse=True)[1]
    return np.bincount(numbers, counts)[numbers]


def _shapes(parts: Parts, words: _Words) -> tuple[np.ndarray, np.ndarray]:
    """Which sequences start with a verb, and which have the shape of a phrase at all."""
    first, last = parts.first, parts.last
    is_joined, is_determined = parts.joiner > 0, parts.determiner > 0
    has_object = is_determined & ~is_joined
    verbal = words.is_mostly("verb")[first] | (has_object & words.can_be_verb[first])
    verbal &= ~words.is_mostly("preposition", "")[first]
    governs = verbal | words.is_mostly("preposition")[first]
    opens = governs | (words.is_mostly("noun", "adjective")[first] & ~has_object)
    opens &= ~words.is_one_of("than")[first]
    # What is mostly a verb can be a noun after a determiner, but hardly after *to* or with *-ed*.
    follows_to = (parts.joiner == JOINERS.index("to")) | words.is_one_of("to")[first]
    is_uninflected = (words.noun == words.verb)[last]
    is_nominal = ~words.is_mostly("verb")[last] | is_determined | (is_uninflected & ~follows_to)
    closes = words.can_be_noun[last] & is_nominal
    closes |= governs & words.is_mostly("adjective")[last]
    return verbal, opens & closes & ~words.is_mostly("adverb", "")[last]


def _grouped(keys: np.ndarray, words: _Words) -> tuple[np.ndarray, ...]:
    """The `_shapes` of sequences, and the keys of their variants and of their families."""
    parts = Parts.of(keys)
    verbal, is_phrase = _shapes(parts, words)
    prepositional = words.is_mostly("preposition")[parts.first]
    is_compound = ~verbal & ~prepositional & (parts.joiner + parts.determiner == 0)
    noun = words.noun[parts.last]
    variant = parts._replace(
        first=np.where(verbal, words.verb[parts.first], parts.first),
        last=np.where(is_compound, noun, parts.last),
    )
    return (
        verbal,
        is_phrase,
        variant.keys(),
        variant._replace(determiner=0 * noun, last=noun).keys(),
    )


def candidates(
    sequences: pa.Table, vocabulary: pa.Table, context_words: ContextWords, vectors: np.ndarray
) -> tuple[pa.Table, dict[str, np.ndarray]]:
    """An unscored SHORTLIST of all candidates, and the signs that their counts give.

    A candidate is the commonest variant of two lemmas with one joiner. Its variants differ in
    determiner and number, but a verb's tense and a compound's number make no variant.
    """
    words, keys = _Words(vocabulary, context_words), as_numpy(sequences["key"])
    counts = as_numpy(sequences["count"])
    pieces = [_grouped(piece, words) for piece in np.array_split(keys, _PIECES)]
    verbal, is_phrase, variants, families = map(np.concatenate, zip(*pieces, strict=True))
    del pieces
    uses = _totals(variants, counts * is_phrase)

    # Each candidate is stood for by its commonest sequence.
    rows = np.flatnonzero(is_phrase & (uses >= FEWEST_USES))
    rows = rows[np.lexsort((-counts[rows], -uses[rows]))]
    best = rows[np.unique(families[rows], return_index=True)[1]]
    best = best[np.argsort(variants[best])]
    members = rows[np.isin(variants[rows], variants[best])]
    members = members[np.argsort(variants[members], kind="stable")]
    number = variants[best].searchsorted(variants[members])

    def sharing(of: np.ndarray, *names: str) -> np.ndarray:
        """How often sequences occur that agree with the candidate in these parts."""
        return _totals(Parts.only(of, names), counts)[best]

    links = "joiner", "determiner"
    expected = sharing(variants, "first", *links) * sharing(variants, *links, "last")
    expected /= sharing(variants, *links)
    own = Parts.of(families[best])
    prepositional = words.is_mostly("preposition")[Parts.of(keys[best]).first]
    usual = sharing(variants, "determiner", "last") / sharing(families, "last")
    signs = {
        "passages": np.log(np.bincount(number, as_numpy(sequences["passages"])[members])),
        "association": np.log(uses[best] / expected),
        "irreplaceability": _irreplaceability(own, families, counts, words, vectors),
        "fixedness": uses[best] / sharing(families, "first", "last"),
        "usualness": np.log(usual),
        "concreteness": words.concreteness[own.last]
        + ~prepositional * words.concreteness[own.first],
        "verbal": verbal[best],
        "prepositional": prepositional,
    }
    table = {
        "keys": lists(offsets_of(np.bincount(number)), keys[members]),
        "count": uses[best].astype(np.int64),
        "verbal": verbal[best],
        "score": pa.nulls(len(best)),
    }
    return SHORTLIST.table(table), signs


def _irreplaceability(
    own: Parts, families: np.ndarray, counts: np.ndarray, words: _Words, vectors: np.ndarray
) -> np.ndarray:
    """Log of the rate at which each word stands in the phrase, over that of its substitutes."""
    known, numbers = np.unique(families, return_inverse=True)
    totals = np.bincount(numbers, counts)

    def count(parts: Parts) -> np.ndarray:
        places = known.searchsorted(keys := parts.keys()).clip(max=len(known) - 1)
        return totals[places] * (known[places] == keys)

    substitutes = _substitutes(np.union1d(own.first, own.last), words, vectors)
    columns, ratios = Parts(*(part[:, None] for part in own)), {}
    for place in ("first", "last"):
        others = substitutes[getattr(own, place)]
        rate = count(columns._replace(**{place: others})).sum(axis=1) + 1
        rate /= words.frequency[others].sum(axis=1) + 1
        ratios[place] = np.log(count(own) / words.frequency[getattr(own, place)] / rate)
    # A preposition has no meaningful neighbours, so its noun counts twice.
    is_preposition = words.is_mostly("preposition")[own.first]
    return ratios["last"] + np.where(is_preposition, ratios["last"], ratios["first"])


def _substitutes(wanted: np.ndarray, words: _Words, vectors: np.ndarray) -> np.ndarray:
    """For each wanted row of the vocabulary, the lemmas that are most like it."""
    is_lemma = words.lemma == np.arange(len(words.lemma))
    pool = np.flatnonzero(is_lemma & ~words.is_mostly("preposition", ""))[:_COMMON_WORDS]
    most = max(min(_SUBSTITUTES, len(pool) - 1), 0)
    found = np.zeros((len(vectors), most), np.int64)
    for start in range(0, len(wanted) if most else 0, _WORDS_AT_ONCE):
        rows = wanted[start : start + _WORDS_AT_ONCE]
        distances = -vectors[rows] @ vectors[pool].T
        distances[(rows[:, None] == pool) | (words.lemma[rows, None] == pool)] = np.inf
        found[rows] = pool[np.argpartition(distances, most - 1)[:, :most]]
    return found


def shortlist(
    sequences: pa.Table, vocabulary: pa.Table, context_words: ContextWords, vectors: np.ndarray
) -> pa.Table:
    """The best of the `candidates`, with their scores so far."""
    if not len(sequences):
        return SHORTLIST.table([])
    found, signs = candidates(sequences, vocabulary, context_words, vectors)
    scores = score(signs)
    scored = SHORTLIST.table(found.drop_columns("score").append_column("score", [scores]))
    return scored.take(np.argsort(-scores, kind="stable")[:SHORTLISTED])
