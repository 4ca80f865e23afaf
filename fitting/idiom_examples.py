"""The sentences that the idiom classifier is fitted on."""

import random
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from phrasense.english.function_words import function_words
from phrasense.english.morphology import lemma, likeliest_part
from phrasense.english.tokens import tokenize
from phrasense.english.wordnet import lemmas
from phrasense.files.tables import read_table
from phrasense.idioms.classifier.compounds import is_compound
from phrasense.idioms.lexicon import shipped_lexicon
from phrasense.phrases.matching import find_use
from phrasense.phrases.phrase import analyse, phrase_problem
from phrasense.phrases.uses import Use
from phrasense.run.schemas.idioms import LabelledUse

# The most sentences that are taken for one of MAGPIE's idioms. Literal ones are the rarer.
_MOST_LITERAL, _MOST_IDIOMATIC = 16, 4
# A letter for each token: Adjective, Noun, Verb, Determiner or Preposition.
_PLAIN_SHAPES = {"NN": 150, "VDN": 100, "AN": 200, "PDN": 50}
_LETTERS = dict.fromkeys(["a", "the"], "D") | dict.fromkeys(["in", "on", "at", "from", "with"], "P")
_PLAIN_COMPOUNDS, _USES_OF_A_LISTED_COMPOUND = 400, 2


class Example(NamedTuple):
    """`share` is the part of its phrase's sentences that it stands for."""

    use: Use
    literal: bool
    source: str
    share: float


def read(path: Path) -> list[LabelledUse]:
    rows = read_table(path, ["phrase", "sentence", "label"], comments=True)
    return [_row(row["phrase"], row["sentence"], row["label"] == "literal") for row in rows]


def training_set(magpie: Sequence[LabelledUse]) -> list[Example]:
    written, novels = (
        read(Path(__file__).with_name(name)) for name in ("idiom_uses.tsv", "idioms_in_novels.tsv")
    )
    shuffled = random.Random(0).sample(magpie, len(magpie))
    return [
        *examples("magpie", _sampled(shuffled), magpie),
        *examples("plain", _plain_phrases(shuffled)),
        *examples("compounds", _compounds(shuffled)),
        *examples("written", written),
        *examples("novels", novels),
    ]


def examples(
    source: str, rows: Iterable[LabelledUse], drawn_from: Sequence[LabelledUse] = ()
) -> Iterator[Example]:
    """Those of the rows whose sentence has the phrase's words."""
    rows = list(rows)
    taken, labelled = (
        Counter((row["phrase"], row["literal"]) for row in own)
        for own in (rows, drawn_from or rows)
    )
    for row in rows:
        key = phrase, literal = row["phrase"], row["literal"]
        if not phrase_problem(phrase) and (use := find_use(phrase, row["sentence"])):
            total = labelled[phrase, True] + labelled[phrase, False]
            yield Example(use, literal, source, labelled[key] / taken[key] / total)


def fold_of(phrase: str, folds: int) -> int:
    """By its last word, so that *through the roof* and *go through the roof* fall together."""
    return zlib.crc32(analyse(phrase).words[-1].encode()) % folds


def _row(phrase: str, sentence: str, literal: bool) -> LabelledUse:
    return {"phrase": phrase, "sentence": sentence, "literal": literal}


def _sampled(rows: Sequence[LabelledUse]) -> Iterator[LabelledUse]:
    seen: Counter[tuple[str, bool]] = Counter()
    for row in rows:
        seen[key := (row["phrase"], row["literal"])] += 1
        if seen[key] <= (_MOST_LITERAL if row["literal"] else _MOST_IDIOMATIC):
            yield row


def _plain_phrases(rows: Sequence[LabelledUse]) -> Iterator[LabelledUse]:
    """Other words of the same sentences, taken as literal unless a list has them as a phrase."""
    wanted = Counter(_PLAIN_SHAPES)
    for row in rows:
        if not +wanted:
            return
        tokens = tokenize(row["sentence"])
        letters = "".join(map(_letter, tokens))
        for shape in +wanted:
            if not (found := re.search(f"{shape}(?!N)", letters)):
                continue
            first, *middle, last = tokens[found.start() : found.end()]
            first = lemma(first, "verb") if shape[0] == "V" else first
            phrase = " ".join([first, *middle, last if middle else lemma(last, "noun")])
            is_listed = shipped_lexicon().get(phrase) or phrase.replace(" ", "_") in lemmas("noun")
            if not (is_listed or set(analyse(phrase).words) & set(analyse(row["phrase"]).words)):
                wanted[shape] -= 1
                yield _row(phrase, row["sentence"], True)
                break


def _letter(token: str) -> str:
    if token in function_words() or not (token.isalpha() and token.islower()):
        return _LETTERS.get(token, "-")
    return {"adjective": "A", "noun": "N", "verb": "V"}.get(likeliest_part(token) or "", "-")


def _compounds(rows: Sequence[LabelledUse]) -> Iterator[LabelledUse]:
    """Those that the list calls seldom literal are taken as idioms, and WordNet's others not."""
    levels = {entry.phrase: entry.literal for entry in shipped_lexicon().entries}
    seen: Counter[str] = Counter()
    wanted = _PLAIN_COMPOUNDS

    def is_known(phrase: str) -> bool:
        return phrase in levels or phrase.replace(" ", "_") in lemmas("noun")

    for row in rows:
        for pair in pairwise(tokenize(row["sentence"])):
            if not all(word.isalpha() and word.islower() for word in pair):
                continue
            phrase = text if is_known(text := " ".join(pair)) else text.removesuffix("s")
            is_other = is_known(phrase) and pair[1][:3] not in row["phrase"]
            if not is_other or phrase_problem(phrase) or not is_compound(phrase):
                continue
            seen[phrase] += 1
            if levels.get(phrase) in ("never", "rarely"):
                if seen[phrase] <= _USES_OF_A_LISTED_COMPOUND:
                    yield _row(phrase, row["sentence"], False)
            elif wanted and seen[phrase] == 1 and not shipped_lexicon().get(phrase):
                wanted -= 1
                yield _row(phrase, row["sentence"], True)
