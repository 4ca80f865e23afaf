"""The senses of any word of a run's corpus, with top words and example sentences."""

from difflib import get_close_matches
from typing import TypedDict

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.shards import sentence_texts
from phrasense.english.morphology import inflections, lemma, likeliest_part
from phrasense.english.tokens import tokenize
from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.idioms.senses.summary import top_words
from phrasense.idioms.senses.topics import induce, seed_for, word_priors
from phrasense.idioms.stored_run import StoredRun
from phrasense.phrases.phrase import normal_phrase
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.schemas.words import CONTEXT_WORDS
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import ContextReader, context_counts
from phrasense.words.text import Text
from phrasense.words.weighting import shares

_EXAMPLES = 3
_EXAMPLE_CHARACTERS = 200
# One word can afford a longer chain than the run gives each of its hundreds.
_SWEEPS = 100
# With fewer sentences than this for each, senses are mostly chance.
_SENTENCES_A_SENSE = 40


class WordSense(TypedDict):
    """`share` is that of the word's uses. `frequency` counts the sentences that have it."""

    word: str
    frequency: int
    sense: int
    share: float
    top_words: list[str]
    examples: list[str]


def senses(directory: StrPath, word: str) -> list[WordSense]:
    """The topics of the word's contexts, the commonest first."""
    run = StoredRun(Run.finished(directory, "idioms"))
    if len(tokens := tokenize(normal_phrase(word))) != 1:
        raise PhrasenseError(
            f"{word!r} is not one word. For a phrase's senses, ask `phrasense idioms`."
        )
    vocabulary = ContextWords(CONTEXT_WORDS.read(layout.locate(run.tables, layout.CONTEXT_WORDS)))
    word = lemma(tokens[0], likeliest_part(tokens[0]) or "noun")
    frequency, sample = _sample(run, inflections(word) | {tokens[0]}, vocabulary)
    counts = context_counts(sample["context"], len(vocabulary.words))
    if len(sample) < run.settings.min_sentences or not counts.nnz:
        near = [other for other in get_close_matches(word, vocabulary.words) if other != word]
        raise PhrasenseError(
            f"The corpus has {word!r} in {len(sample):,} sentences, which is too few to tell its "
            "senses." + (f" Did you mean {' or '.join(near)}?" if near else "")
        )
    number = run.settings.word_senses
    if number != "hdp":
        number = min(number, max(2, len(sample) // _SENTENCES_A_SENSE))
    priors, seed = word_priors("grounded", vocabulary), seed_for(word, run.seed)
    by_sentence, by_word = induce(counts, number, priors, _SWEEPS, seed)
    sentences, own_words = sample["sentence"].to_pylist(), by_word.toarray()
    overall = by_sentence.sum(axis=0) / by_sentence.sum()
    # A good example is short, and has many words of this sense and few of others.
    lengths = np.array([max(len(text), _EXAMPLE_CHARACTERS) for text in sentences])
    fitness = shares(by_sentence.astype(float)) * by_sentence / lengths[:, None]
    found = []
    for rank, sense in enumerate(np.argsort(-overall, kind="stable"), 1):
        best = np.argsort(-fitness[:, sense], kind="stable")[:_EXAMPLES]
        found.append(
            WordSense(
                word=word,
                frequency=frequency,
                sense=rank,
                share=float(overall[sense]),
                top_words=top_words(own_words[sense], vocabulary),
                examples=[sentences[row] for row in best if fitness[row, sense]],
            )
        )
    return found


def _sample(
    run: StoredRun, forms: frozenset[str], vocabulary: ContextWords
) -> tuple[int, pa.Table]:
    """How many sentences have one of the forms, and those with the lowest hashes among them."""
    most = run.settings.max_word_sentences
    (draw,), wanted = run.corpus.draw([[[forms]]], most)
    held = pa.schema(
        {"hash": pa.uint64(), "sentence": pa.string(), "context": pa.list_(pa.int16())}
    ).empty_table()
    for shard in run.corpus.surrounded(wanted, ["document", "hash", "text", "form"]):
        text = Text(shard)
        places = text.places(forms)
        places = places[_lowest(as_numpy(shard["hash"])[text.sentence[places]], most)]
        rows = shard.take(text.sentence[places])
        contexts = ContextReader(text, vocabulary).around(places, forms, run.settings.window)
        new = {"hash": rows["hash"], "sentence": sentence_texts(rows), "context": contexts}
        sample = pa.concat_tables([held, pa.table(new)])
        held = sample.take(_lowest(as_numpy(sample["hash"]), most))
    return draw.total, held


def _lowest(hashes: np.ndarray, most: int) -> np.ndarray:
    return np.unique(hashes, return_index=True)[1][:most]
