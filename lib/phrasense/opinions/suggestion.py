"""Draft an inventory: the things that the reviews judge most often, with similar ones together."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from phrasense.encoder import minilm
from phrasense.english.morphology import likeliest_part
from phrasense.opinions.aspects import general_words, vector_of
from phrasense.opinions.clauses import Clause, Sentence
from phrasense.opinions.findings import plain_target
from phrasense.words.weighting import unit

MOST_ASPECTS = 12
_MOST_TARGETS, _NOUNS, _ADJECTIVES, _EXAMPLES = 120, 8, 4, 3
# Groups of targets are joined while their mean cosine distance is below this.
_APART = 0.5
# An adjective is listed where this share of its uses lies, since a listed word always counts.
_OWN_SHARE, _LEAST_USES = 0.75, 3
_BEST_LENGTH = 60
# So many clauses show what is said about a target.
_CLAUSES = 12


class Suggestion(NamedTuple):
    """A row of an inventory. `opinions` and `examples` are there to help in editing it."""

    attribute: str
    definition: str
    nouns: list[str]
    adjectives: list[str]
    opinions: int
    examples: str


def suggestions(sample: Sequence[Sentence]) -> list[Suggestion]:
    general = general_words([clause for sentence in sample for clause in sentence.clauses])
    uses: dict[str, list[tuple[Clause, str]]] = defaultdict(list)
    for sentence in sample:
        for clause in sentence.clauses:
            target = plain_target(clause.target)
            if clause.strength > 0.5 and target and target not in general:
                uses[target].append((clause, sentence.text))
    targets = sorted(uses, key=lambda target: (-len(uses[target]), target))[:_MOST_TARGETS]
    # A target that comes up once is chance, unless the file is so small that most do.
    common = [target for target in targets if len(uses[target]) > 1]
    groups = _grouped(common if len(common) >= MOST_ASPECTS else targets, uses)
    groups = sorted(groups, key=lambda group: -sum(len(uses[target]) for target in group))
    own_uses = [[use for target in group for use in uses[target]] for group in groups]
    adjectives = [_adjectives(own, general) for own in own_uses]
    everywhere = sum(adjectives, Counter[str]())
    return [
        Suggestion(
            "_".join(group[0].upper().split()),
            "",
            group[:_NOUNS],
            [
                word
                for word, count in described.most_common()
                if count >= max(_LEAST_USES, _OWN_SHARE * everywhere[word])
            ][:_ADJECTIVES],
            len(own),
            " | ".join(_examples(own)),
        )
        for group, own, described in zip(groups[:MOST_ASPECTS], own_uses, adjectives, strict=False)
    ]


def _grouped(targets: list[str], uses: dict[str, list[tuple[Clause, str]]]) -> list[list[str]]:
    """Targets are alike if the words are, and if what is said about them is."""
    from scipy.cluster.hierarchy import fcluster, linkage  # slow to import

    if len(targets) < 2:
        return [[target] for target in targets]
    said = [_mean_vector(uses[target]) for target in targets]
    tree = linkage(np.hstack([minilm.encode(targets), unit(np.array(said))]), "average", "cosine")
    groups = defaultdict(list)
    for target, number in zip(targets, fcluster(tree, _APART, "distance"), strict=True):
        groups[number].append(target)
    return list(groups.values())


def _mean_vector(uses: Sequence[tuple[Clause, str]]) -> np.ndarray:
    return np.mean([vector_of(clause.words) for clause, _ in uses[:_CLAUSES]], axis=0, dtype=float)


def _adjectives(uses: Sequence[tuple[Clause, str]], general: frozenset[str]) -> Counter[str]:
    words = (word for clause, _ in uses for word in clause.text.lower().split())
    return Counter(w for w in words if w not in general and likeliest_part(w) == "adjective")


def _examples(uses: Sequence[tuple[Clause, str]]) -> list[str]:
    texts = dict.fromkeys(text for _, text in uses)
    return sorted(texts, key=lambda text: abs(len(text) - _BEST_LENGTH))[:_EXAMPLES]
