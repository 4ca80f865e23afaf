"""The corpus's commonest adjective-noun pairs, by adjacent words. Trees confirm them later."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from phrasense.artifacts import StrPath
from phrasense.corpus.arrays import Labels, flat, lengths_of
from phrasense.corpus.shards import read_shard
from phrasense.english.morphology import lemma
from phrasense.english.word_classes import is_mostly
from phrasense.words.context_words import is_context_word
from phrasense.words.vocabulary import sample_of_shards

# WordNet lists these as adjectives, but they count or point rather than describe.
_DETERMINERS = frozenset(
    {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"}
    | {"twelve", "twenty", "thirty", "hundred", "thousand", "million", "billion"}
    | {"first", "second", "third", "fourth", "fifth", "last", "next", "following", "previous"}
    | {"many", "much", "several", "every", "another", "less", "least", "various"}
)
_SHARDS = 50
_KEPT_A_SHARD = 20_000


def common_pairs(shards: Sequence[StrPath], duplicates: StrPath | None, most: int) -> list[str]:
    """Only lower-case words count, which keeps names out. A pair has its commonest form."""
    pairs: Counter[tuple[str, str]] = Counter()
    for shard in sample_of_shards(shards, _SHARDS):
        sentences = read_shard(shard, ["form"], duplicates)["form"]
        tokens = Labels.of(flat(sentences))
        words = [word for word in tokens.names if word.islower() and is_context_word(word)]
        starts = tokens.among(*(w for w in words if _is_adjective(w)))
        starts[np.cumsum(lengths_of(sentences)) - 1] = False
        ends = tokens.among(*(w for w in words if is_mostly("noun", lemma(w, "noun"))))
        places = np.flatnonzero(starts[:-1] & ends[1:])
        found = Counter(zip(tokens.at(places), tokens.at(places + 1), strict=True))
        for (adjective, noun), count in found.most_common(_KEPT_A_SHARD):
            pairs[adjective, noun] += count
    totals: Counter[tuple[str, str]] = Counter()
    cited: dict[tuple[str, str], str] = {}
    for adjective, noun in sorted(pairs, key=lambda pair: (-pairs[pair], pair)):
        totals[adjective, lemma(noun, "noun")] += pairs[adjective, noun]
        cited.setdefault((adjective, lemma(noun, "noun")), f"{adjective} {noun}")
    return [cited[pair] for pair, _ in totals.most_common(most)]


def _is_adjective(word: str) -> bool:
    return word not in _DETERMINERS and is_mostly("adjective", word)
