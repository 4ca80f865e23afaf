"""Which aspect a clause is about, learnt from the inventory's words in the user's own reviews."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress, pairwise

import numpy as np

from phrasense.attributes.inventory import InventoryEntry
from phrasense.attributes.readings.cue_words import Vocabulary, topics
from phrasense.encoder import minilm
from phrasense.encoder.heads import fit_logistic
from phrasense.english.function_words import function_words, word_set
from phrasense.english.morphology import inflections, lemma
from phrasense.english.tokens import tokenize
from phrasense.opinions.clauses import Clause
from phrasense.words.weighting import softmax

# Words that judge a thing as a whole, and so point to no aspect.
_GENERAL = word_set(
    "good great nice excellent perfect wonderful fantastic amazing awesome superb best better fine "
    "love loved loves like liked enjoy enjoyed recommend recommended happy pleased satisfied glad "
    "bad poor terrible awful horrible worst hate hated disappointed disappointing disappointment "
    "ok okay overall product item experience purchase thanks thank stars star buy again back"
)
_FILLERS = word_set("really definitely highly absolutely extremely pretty quite 's 'm 've 'd")
_GENERAL_EXAMPLES = (
    "i love it", "highly recommended", "great product", "i would choose it again", "never again",
    "very disappointed", "a terrible experience", "five stars", "just what i wanted", "it is okay",
    "i bought it last week", "thank you", "the best i have had", "do n't bother",
)  # fmt: skip
# A class's rows together count as so many. With more, the fit learns only the listed words.
_CLASS_WEIGHT, _STEPS = 150, 40
# A second fit also learns from the first one's guesses, with their logits multiplied by this.
_SHARPENING = 4
# The claim of a topic that an aspect's name or definition names outright.
_NAMED = 0.9


def vector_of(words: Sequence[str]) -> np.ndarray:
    return _encoded(" ".join(words))


@lru_cache(5_000)
def _encoded(text: str) -> np.ndarray:
    return minilm.encode([text])[0].astype(np.float16)


class ListedWords:
    """The inventory's names, nouns and adjectives, in all their inflections."""

    def __init__(self, inventory: Sequence[InventoryEntry]) -> None:
        self._count = len(inventory)
        self._aspects: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self._adjectives: set[tuple[str, ...]] = set()
        for number, entry in enumerate(inventory):
            for term in terms_of(entry):
                *first, last = tokenize(term) or [term]
                # *Fit* stands for *fits* and *fitted*, but *tight* not for *tights*.
                if term in entry.adjectives:
                    forms = {(*first, form) for form in inflections(last, "adjective")}
                    self._adjectives |= forms
                else:
                    own = inflections(last) | inflections(lemma(last, "noun"), "noun")
                    forms = {(*first, form) for form in own}
                for words in forms:
                    self._aspects[words].add(number)
        self._longest = max(map(len, self._aspects), default=0)

    def find(self, clause: Clause) -> np.ndarray:
        """Which aspects the clause has a word of.

        The opinion's words and its target go before the rest of the clause, and that goes before
        a target that stands in another clause.
        """
        ranks: list[list[int]] = [[], [], []]
        for place in self._places(clause):
            is_core = any(clause.core[place]) or clause.words[place] in self._adjectives
            rank = 2 if place.start < clause.borrowed else 0 if is_core else 1
            ranks[rank] += self._aspects[clause.words[place]]
        found = np.zeros(self._count, bool)
        found[ranks[0] or ranks[1] or ranks[2]] = True
        return found

    def has_adjective(self, clause: Clause) -> bool:
        return any(clause.words[place] in self._adjectives for place in self._places(clause))

    def _places(self, clause: Clause) -> Iterator[slice]:
        """The longest wins: *battery life* hides *life*."""
        words, start = clause.words, 0
        while start < len(words):
            ends = range(min(start + self._longest, len(words)), start, -1)
            end = next((end for end in ends if words[start:end] in self._aspects), None)
            if end:
                yield slice(start, end)
            start = end or start + 1


def terms_of(entry: InventoryEntry) -> list[str]:
    name = entry.name.lower().replace("_", " ")
    return list(dict.fromkeys([name, *entry.nouns, *entry.adjectives]))


class AspectModel:
    """A regression on the clauses' vectors. Its last class is that of no aspect."""

    def __init__(self, inventory: Sequence[InventoryEntry], clauses: Sequence[Clause]) -> None:
        inventory = _with_usual_words(inventory)
        listed = ListedWords(inventory)
        classes, general = np.eye(len(inventory) + 1), general_words(clauses)
        rows = [(_encoded(text), classes[-1]) for text in _GENERAL_EXAMPLES]
        for entry, own in zip(inventory, classes, strict=False):
            rows += [(_encoded(text), own) for text in [*terms_of(entry), entry.definition] if text]
        unlabelled = []
        for clause in clauses:
            core = compress(clause.words, clause.core)
            if (found := listed.find(clause)).any():
                rows.append((clause.vector, np.append(found / found.sum(), 0)))
            elif all(word in general or not word.isalpha() for word in core):
                rows.append((clause.vector, classes[-1]))
            else:
                unlabelled.append(clause.vector)
        weights = _fit(rows)
        rows += [(each, softmax(_SHARPENING * (each @ weights))) for each in unlabelled]
        self._weights = _fit(rows)

    def chances(self, clauses: Sequence[Clause]) -> np.ndarray:
        """Clause × aspect. What a row lacks of 1 is the chance of no aspect."""
        return softmax(np.array([each.vector for each in clauses]) @ self._weights)[:, :-1]


def _with_usual_words(inventory: Sequence[InventoryEntry]) -> list[InventoryEntry]:
    """An aspect that lists no words borrows those of the common review topics that it names."""
    known = Vocabulary(inventory, topics())
    taken = {term for entry in inventory for term in terms_of(entry)}

    def filled(column: int, entry: InventoryEntry) -> InventoryEntry:
        nouns, adjectives = (
            tuple(
                word
                for word, own, claim in cues.listed
                if own == column and claim >= _NAMED and word not in taken
            )
            for cues in (known.subjects, known.adjectives)
        )
        return replace(entry, nouns=nouns, adjectives=adjectives)

    return [e if len(terms_of(e)) > 1 else filled(n, e) for n, e in enumerate(inventory)]


def _fit(rows: Sequence[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    """All classes weigh the same, whatever the file's size and the number of listed words."""
    vectors, targets = (np.array(each, np.float32) for each in zip(*rows, strict=True))
    counts = targets @ (_CLASS_WEIGHT / targets.sum(axis=0))
    return fit_logistic(vectors, targets, 1.0, counts=counts, steps=_STEPS)


def general_words(clauses: Iterable[Clause]) -> frozenset[str]:
    """Words of no aspect. Among them are the reviews' names for the whole: *this hotel*."""
    pairs = [pair for each in clauses for pair in pairwise(each.words)]
    pointed = Counter(word for before, word in pairs if before in ("this", "these"))
    named = Counter(word for before, word in pairs if before == "the")
    # One says *this* of the whole, and *the* of its parts.
    names = {lemma(word, "noun") for word, n in pointed.items() if n > max(2, named[word] / 4)}
    return (_GENERAL | _FILLERS | function_words()).union(*(inflections(n, "noun") for n in names))
