"""Which aspect a clause is about, learnt from the inventory's words in the user's own reviews."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from phrasense.attributes.inventory import InventoryEntry
from phrasense.encoder import minilm
from phrasense.encoder.heads import fit_logistic
from phrasense.english.function_words import function_words, word_set
from phrasense.english.morphology import inflections, lemma
from phrasense.english.tokens import tokenize
from phrasense.opinions.clauses import Clause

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
_VARIANCE = 4.0
_NEAR = 0.5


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
        for number, entry in enumerate(inventory):
            for term in terms_of(entry):
                *first, last = tokenize(term) or [term]
                for form in inflections(last):
                    self._aspects[(*first, form)].add(number)
        self._longest = max(map(len, self._aspects), default=0)

    def find(self, clause: Clause) -> np.ndarray:
        """For each aspect: 1 if the target or the opinion has a word of it, or else _NEAR."""
        found, start = np.zeros(self._count), 0
        while start < len(clause.words):
            ends = range(min(start + self._longest, len(clause.words)), start, -1)
            end = next((end for end in ends if clause.words[start:end] in self._aspects), start + 1)
            for aspect in self._aspects.get(clause.words[start:end], ()):
                found[aspect] = max(found[aspect], 1 if any(clause.core[start:end]) else _NEAR)
            start = end
        return found


def terms_of(entry: InventoryEntry) -> list[str]:
    name = entry.name.lower().replace("_", " ")
    return list(dict.fromkeys([name, *entry.nouns, *entry.adjectives]))


class AspectModel:
    """A regression on the clauses' vectors. Its last class is that of no aspect."""

    def __init__(self, inventory: Sequence[InventoryEntry], clauses: Sequence[Clause]) -> None:
        self.listed = ListedWords(inventory)
        classes = np.eye(len(inventory) + 1)
        general = general_words(clauses)
        rows = [(_encoded(text), classes[-1]) for text in _GENERAL_EXAMPLES]
        for entry, own in zip(inventory, classes, strict=False):
            rows += [(_encoded(text), own) for text in terms_of(entry)]
        for clause in clauses:
            if (found := self.listed.find(clause)).any():
                rows.append((clause.vector, np.append(found / found.sum(), 0)))
            elif all(word in general or not word.isalpha() for word in clause.words):
                rows.append((clause.vector, classes[-1]))
        vectors, targets = (np.array(each, np.float32) for each in zip(*rows, strict=True))
        counts = targets @ (len(targets) / len(classes) / targets.sum(axis=0))
        self._weights = fit_logistic(vectors, targets, _VARIANCE, counts=counts, steps=100)

    def scores(self, clauses: Sequence[Clause]) -> tuple[np.ndarray, np.ndarray]:
        """Each clause's logits, and the aspects that its listed words demand."""
        found = np.array([self.listed.find(clause) for clause in clauses])
        return np.array([each.vector for each in clauses]) @ self._weights, found == 1


def general_words(clauses: Iterable[Clause]) -> frozenset[str]:
    """Words of no aspect. Among them are the reviews' names for the whole: *this hotel*."""
    pointed = Counter(
        word
        for each in clauses
        for before, word in pairwise(each.words)
        if before in ("this", "these")
    )
    names = {lemma(word, "noun") for word, count in pointed.items() if count > 2}
    return (_GENERAL | _FILLERS | function_words()).union(*(inflections(n, "noun") for n in names))
