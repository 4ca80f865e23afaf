"""Search the shards for a bounded sample of each phrase's sentences and each word's own.

The sample is the sentences with the lowest hashes, so it doesn't depend on the shards' order
and holds no sentence twice.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy, groups
from phrasense.corpus.word_index import IndexedCorpus, lowest
from phrasense.english.morphology import inflections
from phrasense.phrases.matching import Match, Matcher, closeness
from phrasense.phrases.phrase import Phrase, phrase_problem
from phrasense.run.artifacts import Artifact
from phrasense.run.config.idioms import Collection
from phrasense.run.schemas.idioms import CANDIDATES, WORD_CONTEXTS
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import WIDER, ContextReader
from phrasense.words.text import Text

# CANDIDATES and WORD_CONTEXTS.
Collected = tuple[pa.Table, pa.Table]


class _Sample:
    def __init__(self, artifact: Artifact, size: int) -> None:
        self.rows = artifact.table([])
        self._size = size

    def offer(self, hashes: np.ndarray, rows_at: Callable[[np.ndarray], pa.Table]) -> None:
        """Rows are made only for those of the hashes that get in."""
        held = as_numpy(self.rows["hash"])
        kept = lowest(np.concatenate([held, hashes]), self._size)
        is_new = kept >= len(held)
        if is_new.any():
            rows = pa.concat_tables([self.rows, rows_at(kept[is_new] - len(held))])
            self.rows = rows.take(np.where(is_new, len(held) + is_new.cumsum() - 1, kept))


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


class _Samples:
    def __init__(self, phrases: Sequence[str], settings: Collection) -> None:
        self.matcher = Matcher(text for text in phrases if not phrase_problem(text))
        own = self.matcher.phrases
        self.of_phrase = {each.text: _Sample(CANDIDATES, settings.max_sentences) for each in own}
        words = sorted({word for phrase in own for word in phrase.words})
        self.of_word = {word: _Sample(WORD_CONTEXTS, settings.max_word_sentences) for word in words}
        self.totals: Counter[str] = Counter()

    def search(self, shard: _Shard) -> None:
        found: dict[Phrase, dict[int, Match]] = defaultdict(dict)
        for row, own in matches_in(shard.text, self.matcher):
            for match in sorted(own, key=closeness):
                found[match.phrase].setdefault(row, match)
        taken = defaultdict(list)
        for phrase, matches in found.items():
            self.totals[phrase.text] += len(matches)
            hashes = shard.hashes[list(matches)]
            self.of_phrase[phrase.text].offer(hashes, partial(shard.candidates, matches))
            for word in phrase.words:
                taken[word].append(hashes)
        for word, sample in self.of_word.items():
            places = shard.text.places(inflections(word))
            if taken[word]:
                places = places[~np.isin(shard.hashes_at(places), np.concatenate(taken[word]))]
            sample.offer(shard.hashes_at(places), partial(shard.word_contexts, word, places))

    def tables(self) -> Collected:
        samples = [sample.rows for sample in self.of_phrase.values()]
        counts = np.repeat([self.totals[text] for text in self.of_phrase], list(map(len, samples)))
        candidates = pa.concat_tables([CANDIDATES.table([]), *samples])
        candidates = candidates.drop_columns("candidates").append_column("candidates", [counts])
        contexts = [WORD_CONTEXTS.table([]), *(sample.rows for sample in self.of_word.values())]
        return CANDIDATES.table(candidates), pa.concat_tables(contexts)


def collect(
    phrases: Sequence[str],
    shards: Iterable[pa.Table],
    vocabulary: ContextWords,
    settings: Collection,
) -> Collected:
    """No sentence of a word has it in any of the phrases."""
    samples = _Samples(phrases, settings)
    for shard in shards:
        samples.search(_Shard(shard, vocabulary, settings.window))
    return samples.tables()


def merge(phrases: Sequence[str], parts: Iterable[Collected], settings: Collection) -> Collected:
    """What collecting from all the shards at once would give, from what each gave."""
    samples = _Samples(phrases, settings)
    for candidates, contexts in parts:
        for phrase, rows in groups(candidates, "phrase"):
            samples.totals[phrase] += rows["candidates"][0].as_py()
            samples.of_phrase[phrase].offer(as_numpy(rows["hash"]), rows.take)
        for word, rows in groups(contexts, "word"):
            samples.of_word[word].offer(as_numpy(rows["hash"]), rows.take)
    return samples.tables()


def look_up(
    phrases: Sequence[str],
    corpus: IndexedCorpus,
    vocabulary: ContextWords,
    settings: Collection,
    with_words: bool,
) -> Collected:
    """As `collect`, reading only the sentences of the samples. It gives only one of the tables.

    The count of a common phrase's candidates is an estimate.
    """
    samples, drawn = _Samples(phrases, settings), {}
    if with_words:
        samples.of_phrase = {text: _Sample(CANDIDATES, 0) for text in samples.of_phrase}
        for word in samples.of_word:
            own = Matcher(each.text for each in samples.matcher.phrases if word in each.words)
            wordings, is_apart = [[inflections(word)]], partial(_has_none, own)
            drawn[word] = corpus.sample(wordings, settings.max_word_sentences, is_apart)
    else:
        samples.of_word = {}
        for text in samples.of_phrase:
            own = Matcher([text])
            drawn[text] = corpus.sample(own.wordings(), settings.max_sentences, own.find)
    by_shard = zip(*(rows for _, rows in drawn.values()), strict=True)
    wanted = [np.unique(np.concatenate(rows)) for rows in by_shard]
    for excerpt in corpus.surrounded(wanted, ["document", "hash", "form"] if with_words else None):
        samples.search(_Shard(excerpt, vocabulary, settings.window))
    samples.totals = Counter({name: total for name, (total, _) in drawn.items()})
    return samples.tables()


def _has_none(matcher: Matcher, tokens: list[str]) -> bool:
    return not matcher.find(tokens)


def matches_in(text: Text, matcher: Matcher) -> Iterator[tuple[int, list[Match]]]:
    """The matches of a whole shard by sentence. Only those with a wording's words are read."""
    wanted = np.zeros(len(text.offsets) - 1, bool)
    for words in matcher.wordings():
        wanted[text.sentences_with(words)] = True
    for row in np.flatnonzero(wanted).tolist():
        if matches := matcher.find(text.words_of(row)):
            yield row, matches
