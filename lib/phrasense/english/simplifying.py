"""Show the parser a simpler sentence, and put back into its tree what was left out.

Parsers learn from edited prose. They go astray on dashes between clauses, on hyphenated nouns, on
lists of adjectives and on notes without a verb, and the dictionary alone can find most of these.
The patterns are written in the letters of `word_letters`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from phrasense.english.function_words import DEGREES
from phrasense.english.morphology import can_be, lemma
from phrasense.english.syntax import Tree
from phrasense.english.word_letters import NOT_SUBJECTS, Unit, units_of

_LIST = r"(?P<list>G*+[Aap](?:(?:[,;]&?|&)G*+[Aap])*)"
_END = r"(?=G*(?:[,&;.]|$)|(?<=A)G*C)"
_NOUN = r"[Aanhp]{0,3}[nhap]"
_AFTER_VERB = re.compile(rf"(?<=B){_LIST}{_END}")
_BEFORE_NOUN = re.compile(r"(?<=[DC])(?P<list>G*+[Aap](?:,G*+[Aap])+)(?P<mark>,?)(?=[Aap]*[nh])")
# *Was the soup hot?* and *Not only was the room dirty*
_INVERTED = re.compile(rf"(?:^|(?<=[;,&.]))(?P<verb>G*B)(?P<noun>D{_NOUN}|P){_LIST}{_END}")
# *Room clean, staff friendly* and *Battery: excellent*
_VERBLESS = re.compile(
    rf"(?:^|(?<=[;,.])|(?<=[Aap,]&))(?P<noun>D?{_NOUN}(?:&[nh]+)?)(?P<mark>[;,]?){_LIST}"
    r"(?=G*(?:[,&;.]|$)|(?<=A)(?:G*C|G+|[Do]n(?:[,;.]|$))[^BXVP,;.]*(?:[,;.]|$))"
)
# *Long wait* and *great fit*, whose nouns could be verbs.
_HEADLINE = re.compile(r"(?:^|(?<=[;,.]))G*A+[na](?=[;,.&C]|$)")
# *The room -- a suite -- was clean* is one clause, and *the room was clean, kind staff* is two.
_BREAK = re.compile(
    r";[^;]*;(?=G*[BXV])|(?P<cut>;(?=.*[^;.])"
    r"|(?:D[nh]+B|(?<![^,;])[nh]+B?)G*[Aap](?:,G*[Aap])*,(?=G*A+[nh]))"
)
# *They sell fine wines and the service is quick*: *is* can't have both nouns for its subject.
_NEW_SUBJECT = re.compile(r"[BXV][^,;.&]*[nh](?P<link>&)D?[nh]+B")
_TAG_AND_RELATION = {"G": ("ADV", "advmod"), "&": ("CCONJ", "cc"), "B": ("AUX", "cop")}
_PUNCTUATION = ("PUNCT", "punct")


def parse_simplified(
    sentences: Sequence[list[str]], parse: Callable[[list[list[str]]], Iterable[Tree]]
) -> list[Tree]:
    """A tree of each sentence's own tokens."""
    simplified = list(map(_Simplified, sentences))
    trees = iter(parse([part for each in simplified for part in each.parts]))
    return [each.tree([next(trees) for _ in each.parts]) for each in simplified]


class _Simplified:
    """`parts` are the sentences to parse, and `tree` joins their trees into one of the tokens."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens = list(tokens)
        self._words = [token.lower() for token in tokens]
        self._shown = list(tokens)
        self._hidden: dict[int, tuple[int, str, str]] = {}  # a head, a tag and a relation
        self._tags: dict[int, str] = {}
        self._lacks_verb: set[int] = set()
        self._units = units_of(self._words)
        letters = "".join(unit.letter for unit in self._units)
        for found in self._lists(letters):
            self._shorten(found)
        for noun in (self._units[found.end() - 1] for found in _HEADLINE.finditer(letters)):
            is_free = noun.start not in self._hidden and noun.start not in self._tags
            word = self._tokens[noun.start]
            if is_free and word.islower() and can_be(word, "verb") and can_be(word, "noun"):
                self._join(noun, "NOUN")
        for unit in self._units:
            if unit.letter in "hA" and unit.end > unit.start + 1:
                self._join(unit, "NOUN" if unit.letter == "h" else "ADJ")
        cuts = [self._units[it.end() - 1].end for it in _BREAK.finditer(letters) if it["cut"]]
        for found in _NEW_SUBJECT.finditer(letters):
            link, verb = self._units[found.start("link")], self._units[found.end() - 1]
            if self._words[link.start] == "and" and self._words[verb.start] in ("is", "was"):
                cuts.append(link.end)
        cuts = [cut for cut in sorted(cuts) if cut - 1 not in self._hidden and cut > 1]
        parts = (list(self._places(*ends)) for ends in pairwise([0, *cuts, len(tokens)]))
        self._part_places = [places for places in parts if places]

    @cached_property
    def parts(self) -> list[list[str]]:
        parts = [
            ["is" if place is None else self._shown[place] for place in places]
            for places in self._part_places
        ]
        return [[*words[:-1], "."] for words in parts[:-1]] + parts[-1:]

    def tree(self, trees: Sequence[Tree]) -> Tree:
        """Each part's root hangs on that of the first."""
        rows: dict[int, tuple] = {at: (self._words[at], *own) for at, own in self._hidden.items()}
        root = -1
        for places, tree in zip(self._part_places, trees, strict=True):
            heads, relations = _without_added_verbs(places, tree)
            for at, place in enumerate(places):
                if place is not None:
                    head = root if heads[at] < 0 else places[heads[at]]
                    relation = "parataxis" if heads[at] < 0 <= root else relations[at]
                    is_own = self._shown[place] == self._tokens[place]
                    base = tree["lemma"][at] if is_own else self._words[place]
                    rows[place] = (base, head, self._tags.get(place, tree["tag"][at]), relation)
            root = next((at for at, row in rows.items() if row[1] == -1), -1)
        bases, heads, tags, relations = ([rows[at][n] for at in sorted(rows)] for n in range(4))
        heads = [head + 1 for head in heads]
        return Tree(form=self._tokens, lemma=bases, tag=tags, head=heads, relation=relations)

    def _places(self, start: int, end: int) -> Iterator[int | None]:
        for place in range(start, end):
            if place in self._lacks_verb:
                yield None
            if place not in self._hidden:
                yield place

    def _lists(self, letters: str) -> Iterator[re.Match[str]]:
        taken: set[int] = set()
        for pattern in (_INVERTED, _AFTER_VERB, _BEFORE_NOUN, _VERBLESS):
            start = 0
            while found := pattern.search(letters, start):
                items = found["list"]
                is_sure = "A" in items or re.search("G[ap]|[ap].+[ap]", items) and "D" not in items
                if pattern is _VERBLESS:
                    is_sure = self._is_note(found, bool(taken))
                elif pattern is _AFTER_VERB and not re.search("[,;&]", items):
                    is_sure = self._is_predicate(found)
                start = found.start() + 1
                if (is_sure or pattern is _INVERTED) and taken.isdisjoint(range(*found.span())):
                    taken.update(range(*found.span()))
                    start = found.end()
                    yield found

    def _is_predicate(self, found: re.Match[str]) -> bool:
        """Of a lone adjective after a verb. *He is still mourning for her* has none."""
        items, rest = found["list"], found.string[found.end() :]
        verb, before, word = (
            self._words[self._units[at].end - 1]
            for at in (found.start() - 1, found.end() - 2, found.end() - 1)
        )
        if items[-1] == "p" and verb in ("be", "being"):
            return False
        if items[-1] == "p" or word.endswith("ing"):
            return before in DEGREES | {"bit"} or bool(re.match("[,&;.]|$", rest))
        return items[0] == "G" or bool(re.match("G*(?:[,&;.]|$)", rest))

    def _is_note(self, found: re.Match[str], among_others: bool) -> bool:
        """Whether a noun and the adjectives after it make a statement."""
        noun, items = found["noun"], found["list"]
        last, first = self._units[found.end("noun") - 1], self._units[found.start("list")]
        word, following = self._words[last.end - 1], self._words[first.start]
        if last.letter in "ap" and not can_be(word, "noun"):
            return False
        if found["mark"]:
            # *The man, tall and dark, came in*, and a list of nouns or adjectives, are no notes.
            if "A" not in items or last.letter not in "nh" or found.start() or noun[0] == "D":
                return False
        elif any(can_be(f"{word}{joint}{following}", "adjective") for joint in "-_") or can_be(
            f"{word}_{following}", "noun"
        ):
            return False
        is_graded = items[0] == "G" and items[-1] != "p"
        if (len(noun) == 1 or word.endswith("s")) and lemma(word, "noun") in NOT_SUBJECTS:
            return False
        is_bare = noun[0] not in "DA"
        return "A" in items or is_graded or (is_bare and (items[0] == "p" or among_others))

    def _shorten(self, found: re.Match[str]) -> None:
        """One plain adjective stands for the whole list."""
        units = self._units[slice(*found.span("list"))]
        adjectives = [unit for unit in units if unit.letter in "Aap"]
        first = adjectives[0].end - 1
        self._join(adjectives[0], "ADJ")
        for unit in units:
            head = next(each.end - 1 for each in adjectives if each.end >= unit.end)
            if unit.letter not in "Aap":
                self._hide(unit, head)
            elif head != first:
                self._join(unit, "ADJ")
                self._hidden[head] = (first, "ADJ", "conj")
        for name in found.groupdict().keys() & {"verb", "mark"}:
            for unit in self._units[slice(*found.span(name))]:
                self._hide(unit, first)
        if "noun" in found.groupdict():
            self._lacks_verb.add(first)
            if (noun := self._units[found.end("noun") - 1]).letter != "P":
                self._join(noun, "NOUN")

    def _hide(self, unit: Unit, head: int) -> None:
        for place in range(unit.start, unit.end):
            self._hidden[place] = (head, *_TAG_AND_RELATION.get(unit.letter, _PUNCTUATION))

    def _join(self, unit: Unit, tag: str) -> None:
        """A word that the parser knows well stands in."""
        last = unit.end - 1
        is_plural = lemma(self._words[last], "noun") != self._words[last]
        self._shown[last] = "expensive" if tag == "ADJ" else "product" + "s" * is_plural
        self._tags[last] = tag
        for place in range(unit.start, last):
            inner = _PUNCTUATION if self._words[place] == "-" else ("X", "compound")
            self._hidden[place] = (last, *inner)


def _without_added_verbs(places: Sequence[int | None], tree: Tree) -> tuple[list[int], list[str]]:
    """Where the parser made a head of an added *is*, the adjective after it takes its place."""
    heads, relations = [head - 1 for head in tree["head"]], list(tree["relation"])
    for verb in (at for at, place in enumerate(places) if place is None):
        above = heads[verb + 1]
        for _ in heads:
            above = above if above in (verb, -1) else heads[above]
        if above == verb:
            heads[verb + 1], relations[verb + 1] = heads[verb], relations[verb]
        heir = verb + 1 if above == verb else heads[verb]
        heads = [heir if head == verb else head for head in heads]
    return heads, relations
