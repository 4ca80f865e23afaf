"""Find a phrase: roughly in unparsed text, and then exactly in the trees of what was found."""

from collections.abc import Sequence

import numpy as np

from phrasense.artifacts import Row
from phrasense.english.morphology import inflections
from phrasense.phrases.phrase import Phrase
from phrasense.words.text import Text

# How many words that the phrase lacks may stand between two of its own.
SLACK = 2
_PREMODIFIERS = {"amod", "compound"}


def find_candidates(text: Text, phrase: Phrase, slack: int = SLACK) -> np.ndarray:
    """Matches × slots: where the phrase's words stand close together, in order or as a passive."""
    forms = [slot.forms for slot in phrase.slots]
    reaches = [len(slot.before) + slack + 1 for slot in phrase.slots[1:]]
    found = _in_order(text, forms, reaches)
    if phrase.may_be_passive:
        # *The beans were spilled*: the object, an auxiliary, the verb, and then the rest.
        auxiliaries = inflections("be") | inflections("get")
        reordered = [forms[1], auxiliaries, forms[0], *forms[2:]]
        passive = _in_order(text, reordered, [slack + 2, 2, *reaches[1:]])
        found = np.concatenate([found, passive[:, [2, 0, *range(3, len(reordered))]]])
    return found


def tightest(text: Text, matches: np.ndarray) -> np.ndarray:
    """The shortest match of each sentence that has one, in the sentences' order."""
    matches = matches[np.argsort(np.ptp(matches, axis=1), kind="stable")]
    return matches[np.unique(text.sentence[matches[:, 0]], return_index=True)[1]]


def _in_order(text: Text, forms: Sequence[frozenset[str]], reaches: Sequence[int]) -> np.ndarray:
    """Grow matches outwards from the rarest word, so that the cost follows its frequency."""
    rarest = int(np.argmin([text.count(word) for word in forms]))
    matches = text.places(forms[rarest])[:, None]
    for slot in (*range(rarest + 1, len(forms)), *range(rarest - 1, -1, -1)):
        if not len(matches):
            return np.empty((0, len(forms)), np.intp)
        if slot > rarest:
            parts = [matches, text.nearest(matches[:, -1], forms[slot], reaches[slot - 1])]
        else:
            parts = [text.nearest(matches[:, 0], forms[slot], -reaches[slot]), matches]
        matches = np.column_stack(parts)
        matches = matches[(matches >= 0).all(axis=1)]
    return matches


def is_confirmed(phrase: Phrase, tree: Row, places: Sequence[int]) -> bool:
    """Whether a candidate has the phrase's lemmas, and its words hang together in a UD tree."""
    for slot, place in zip(phrase.slots, places, strict=True):
        as_written = tree["form"][place].lower() in (slot.cited, slot.lemma)
        # Parsers leave the plural of a name as it is.
        if not as_written and tree["lemma"][place].lower().removesuffix("s") not in (
            slot.lemma.removesuffix("s"),
            slot.cited,
        ):
            return False
    if len(places) > 1 and places[1] < places[0]:
        subject = places[1]
        return (tree["relation"][subject], tree["head"][subject] - 1) == ("nsubj:pass", places[0])
    heads = {place: tree["head"][place] - 1 for place in places}
    # A preposition that ends a phrase hangs on its object, outside: *get to grips with*.
    if len(places) > 1 and tree["relation"][places[-1]] in ("case", "mark"):
        del heads[places[-1]]
    tops = [place for place, head in heads.items() if head not in heads]
    if len(tops) == 1:
        return True
    # In *hot dog stand* parsers often hang both words on the third.
    return (
        places[-1] - places[0] == len(places) - 1
        and len({heads[top] for top in tops}) == 1
        and all(tree["relation"][top] in _PREMODIFIERS for top in tops)
        and tree["tag"][heads[tops[0]]] in ("NOUN", "PROPN")
    )
