"""One scan of the shards for a bounded sample of each phrase's sentences and each word's own.

The sample is the sentences with the lowest hashes, so it doesn't depend on the shards' order
and holds no sentence twice.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import pyarrow as pa

from phrasense.artifacts import Artifact, StrPath
from phrasense.config.idioms import Collection
from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.shards import read_shard
from phrasense.english.morphology import inflections
from phrasense.phrases.matching import Match, Matcher, closeness
from phrasense.phrases.phrase import Phrase, phrase_problem
from phrasense.progress import Progress
from phrasense.schemas.idioms import CANDIDATES, WORD_CONTEXTS
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import WIDER, ContextReader
from phrasense.words.text import Text


class _Sample:
    def __init__(self, artifact: Artifact, size: int) -> None:
        self.rows = artifact.table([])
        self._size = size

    def offer(self, hashes: np.ndarray, rows_at: Callable[[np.ndarray], pa.Table]) -> None:
        """Rows are made only for those of the hashes that get in."""
        held = as_numpy(self.rows["hash"])
        lowest = np.unique(np.concatenate([held, hashes]), return_index=True)[1][: self._size]
        is_new = lowest >= len(held)
        if is_new.any():
            rows = pa.concat_tables([self.rows, rows_at(lowest[is_new] - len(held))])
            self.rows = rows.take(np.where(is_new, len(held) + is_new.cumsum() - 1, lowest))


class _Shard:
    def __init__(self, sentences: pa.Table, vocabulary: ContextWords, window: int) -> None:
        self._sentences = sentences.combine_chunks()
        self.hashes = as_numpy(sentences["hash"])
        self.text = Text(self._sentences)
        self._contexts, self._window = ContextReader(self.text, vocabulary), window

    def hashes_at(self, places: np.ndarray) -> np.ndarray:
        return self.hashes[self.text.sentence[places]]

    def candidates(self, matches: dict[int, Match], chosen: np.ndarray) -> pa.Table:
        """`matches` are those of one phrase, by their sentences' rows."""
        rows = np.array(list(matches))[chosen]
        phrase, places = matches[rows[0]].phrase, [matches[row].places for row in rows]
        ends = self.text.offsets[rows] + [own[-1] for own in places]
        found = self._sentences.take(rows)
        return CANDIDATES.table(
            dict(zip(found.column_names, found.columns, strict=True))
            | {
                "phrase": pa.repeat(phrase.text, len(rows)),
                "candidates": pa.nulls(len(rows)),
                "places": places,
                "context": self._contexts.around(ends, phrase.forms, WIDER * self._window),
            }
        )

    def word_contexts(self, word: str, places: np.ndarray, chosen: np.ndarray) -> pa.Table:
        return WORD_CONTEXTS.table(
            {
                "word": pa.repeat(word, len(chosen)),
                "hash": self.hashes_at(places[chosen]),
                "context": self._contexts.around(places[chosen], inflections(word), self._window),
            }
        )


def collect(
    phrases: Sequence[str],
    shards: Sequence[StrPath],
    duplicates: StrPath | None,
    vocabulary: ContextWords,
    settings: Collection,
) -> tuple[pa.Table, pa.Table]:
    """CANDIDATES and WORD_CONTEXTS. No sentence of a word has it in any of the phrases."""
    matcher = Matcher(text for text in phrases if not phrase_problem(text))
    of_phrase = {phrase: _Sample(CANDIDATES, settings.max_sentences) for phrase in matcher.phrases}
    words = sorted({word for phrase in of_phrase for word in phrase.words})
    of_word = {word: _Sample(WORD_CONTEXTS, settings.max_word_sentences) for word in words}
    totals: Counter[Phrase] = Counter()
    progress = Progress("shards searched", len(shards))
    for done, path in enumerate(shards):
        progress(done)
        shard = _Shard(read_shard(path, None, duplicates), vocabulary, settings.window)
        found: dict[Phrase, dict[int, Match]] = defaultdict(dict)
        for row, own in matcher.find_in(shard.text):
            for match in sorted(own, key=closeness):
                found[match.phrase].setdefault(row, match)
        taken = defaultdict(list)
        for phrase, matches in found.items():
            totals[phrase] += len(matches)
            hashes = shard.hashes[list(matches)]
            of_phrase[phrase].offer(hashes, partial(shard.candidates, matches))
            for word in phrase.words:
                taken[word].append(hashes)
        for word, sample in of_word.items():
            places = shard.text.places(inflections(word))
            if taken[word]:
                places = places[~np.isin(shard.hashes_at(places), np.concatenate(taken[word]))]
            sample.offer(shard.hashes_at(places), partial(shard.word_contexts, word, places))
    candidates = pa.concat_tables([CANDIDATES.table([]), *(s.rows for s in of_phrase.values())])
    counts = np.repeat([totals[p] for p in of_phrase], [len(s.rows) for s in of_phrase.values()])
    candidates = candidates.drop_columns("candidates").append_column("candidates", [counts])
    contexts = pa.concat_tables([WORD_CONTEXTS.table([]), *(s.rows for s in of_word.values())])
    return CANDIDATES.table(candidates), contexts
