"""spaCy's rules for lemmas and word classes, applied once to each distinct token.

Applied to every token, they take as long as the tagger and the parser together.
"""

from collections.abc import Sequence
from typing import Any

RULE_STEPS = ("attribute_ruler", "lemmatizer")
# All that the default model's rules read of a single token.
_READ = ["ORTH", "TAG", "DEP"]
_MOST_REMEMBERED = 500_000


def lemmas_and_tags(document: Any) -> list[tuple[str, str]]:
    return [(token.lemma_ or token.text, token.pos_) for token in document]


class RememberedRules:
    """Gives what the pipeline's own last two steps would."""

    def __init__(self, pipeline: Any) -> None:
        from spacy.matcher import Matcher

        self._vocabulary = pipeline.vocab
        self._steps = [pipeline.get_pipe(name) for name in RULE_STEPS]
        # The lemmatiser's word lists come as lists, which it would search from end to end.
        index = self._steps[1].lookups.get_table("lemma_index")
        for part, words in list(index.items()):
            index[part] = frozenset(words)
        self._known: dict[tuple[int, ...], tuple[str, str]] = {}
        patterns = [each for rule in self._steps[0].patterns for each in rule["patterns"]]
        # Rules such as that for "gon na" read a neighbour too, so their sentences go the slow way.
        self._unsure: set[tuple[int, ...]] = set()
        self._reads_neighbour = Matcher(pipeline.vocab)
        self._reads_neighbour.add("first", [each[:1] for each in patterns if len(each) > 1])

    def __call__(self, documents: Sequence[Any]) -> list[list[tuple[str, str]]]:
        from spacy.tokens import Doc

        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        keys = [list(map(tuple, each.to_array(_READ).tolist())) for each in documents]
        if new := list({key for each in keys for key in each if key not in self._known}):
            name = self._vocabulary.strings
            words, tags, relations = (
                [name[code] for code in each] for each in zip(*new, strict=True)
            )
            heads = list(range(len(new)))
            listed = Doc(self._vocabulary, words=words, tags=tags, deps=relations, heads=heads)
            self._known.update(zip(new, self._apply(listed), strict=True))
            self._unsure.update(new[start] for _, start, _ in self._reads_neighbour(listed))
        return [
            [self._known[key] for key in each]
            if self._unsure.isdisjoint(each)
            else self._apply(doc)
            for doc, each in zip(documents, keys, strict=True)
        ]

    def _apply(self, document: Any) -> list[tuple[str, str]]:
        for step in self._steps:
            step(document)
        return lemmas_and_tags(document)
