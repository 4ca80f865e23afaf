"""Write a candidate as a dictionary would, with the words that nearly all of its uses share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from phrasense.english import function_words as closed
from phrasense.english.morphology import lemma, likeliest_part
from phrasense.idioms.discovery.sequences import JOINERS, SAME_LINK

# A neighbour belongs to the phrase if this share of the uses have it.
_MOST = 0.7
# Only at this share is a verb form or closing preposition kept: *give rise to*.
_NEARLY_ALL = 0.92
# A compound is cited in the singular if this share of its uses are.
_SOME = 0.2
_EXAMPLE_CHARACTERS = 110


class Excerpt(NamedTuple):
    """The candidate's own `words` and the tokens around them, in lower case."""

    before: list[str]
    words: list[str]
    after: list[str]
    sentence: str


class Citation(NamedTuple):
    """`share` of the uses have the whole phrase. The `examples` are theirs, the best first."""

    phrase: str
    examples: list[str]
    share: float


def cite(uses: Sequence[Excerpt], verbal: bool) -> Citation:
    """*Stood the test* becomes *stand the test of time*, and *blind eye* gains *turn a*."""
    whole = uses
    if uses[0].words[0] not in JOINERS and not verbal:
        whole = _extended_left(whole)
        verbal = len(whole[0].words) > len(uses[0].words) and _is_verb(whole[0].words[0])
    whole = _extended_right(whole)
    words = [_commonest(column)[0] for column in zip(*(use.words for use in whole), strict=True)]
    words = ["one's" if word in closed.POSSESSIVES else word for word in words]
    share = _commonest(use.words[0] for use in whole)[1] / len(whole)
    if verbal and not _keeps_form(words, share):
        words[0] = lemma(words[0], "verb")
    singular = lemma(words[-1], "noun")
    if sum(use.words[-1] == singular for use in whole) >= _SOME * len(whole):
        words[-1] = singular
    examples = sorted(dict.fromkeys(use.sentence for use in whole), key=awkwardness)
    return Citation(" ".join(words), examples, len(whole) / len(uses))


def awkwardness(sentence: str) -> int:
    """How far it is from the length that suits an example."""
    return abs(len(sentence) - _EXAMPLE_CHARACTERS)


def core(phrase: str) -> str:
    """The lemmas without articles, spaced so that `in` tells whether one phrase holds another."""
    return f" {' '.join(_kind(word) for word in phrase.split() if word not in closed.ARTICLES)} "


def _commonest(words: Iterable[str]) -> tuple[str, int]:
    return Counter(words).most_common(1)[0]


def _is_verb(word: str) -> bool:
    return not _is_closed(word) and likeliest_part(word) == "verb"


def _keeps_form(words: Sequence[str], share: float) -> bool:
    """Whether the verb is frozen, as in *cutting edge*, *frozen assets* or *cut and dried*."""
    if len(words) == 2 and words[0].endswith("ing"):
        return share >= _MOST
    is_compound = len(words) == 2 and likeliest_part(words[1]) == "noun"
    return share >= _NEARLY_ALL and (is_compound or words[1] in ("and", "or"))


def _is_closed(word: str) -> bool:
    return word in closed.function_words() or word in JOINERS


def _kind(word: str) -> str:
    return lemma(word, "verb") if _is_verb(word) else SAME_LINK.get(word, word)


def _sharing(
    uses: Sequence[Excerpt], neighbours: Sequence[list[str]], least: float
) -> list[Excerpt]:
    """The uses with the commonest of the neighbours, if there are enough and it is a word."""
    kinds = [_kind(own[0]) if own and own[0].isalpha() else "" for own in neighbours]
    kind, count = _commonest(kinds)
    enough = kind and count >= least
    return [use for use, own in zip(uses, kinds, strict=True) if enough and own == kind]


def _extended_left(uses: Sequence[Excerpt]) -> Sequence[Excerpt]:
    best, least = uses, _MOST * len(uses)
    while uses := _sharing(uses, [use.before[-1:] for use in uses], least):
        uses = [u._replace(before=u.before[:-1], words=u.before[-1:] + u.words) for u in uses]
        word = uses[0].words[0]
        if not _is_closed(word) or word in closed.PREPOSITIONS - {"of", "to", "as"}:
            best = uses
    return best


def _extended_right(uses: Sequence[Excerpt]) -> Sequence[Excerpt]:
    best, size = uses, len(uses)
    # A closing preposition is part of *in the wake of* more readily than of *pave the way for*.
    governed = size * (_MOST if uses[0].words[0] in JOINERS else _NEARLY_ALL)
    while uses := _sharing(uses, [use.after[:1] for use in uses], _MOST * size):
        uses = [u._replace(words=u.words + u.after[:1], after=u.after[1:]) for u in uses]
        word = uses[0].words[-1]
        if not _is_closed(word) or (word in closed.PREPOSITIONS and len(uses) >= governed):
            best = uses
    return best
