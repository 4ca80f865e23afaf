"""The senses of any word of a run's corpus, with a gloss, top words and example sentences."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import islice
from typing import TypedDict

import numpy as np

from phrasense.corpus.shards import sentence_texts
from phrasense.corpus.word_index import IndexedCorpus, Where
from phrasense.english.morphology import inflections, lemma, likeliest_part
from phrasense.english.tokens import tokenize
from phrasense.errors import PhrasenseError, say_once
from phrasense.files import StrPath
from phrasense.idioms.senses.clusters import SAMPLE, context_words, induce_senses, use_in
from phrasense.phrases.phrase import normal_phrase
from phrasense.phrases.uses import Use
from phrasense.run.folder import Run

_FEWEST_USES = 10
_EXAMPLES, _TOP_WORDS = 3, 8
# A sentence of another length is shown only if it is much more typical than the rest.
_READABLE_LENGTHS = range(40, 200)
_UNREADABLE = 0.3


class WordSense(TypedDict):
    """`share` is that of the word's uses. `frequency` counts the sentences that have it."""

    word: str
    frequency: int
    sense: int
    share: float
    gloss: str | None
    top_words: list[str]
    examples: list[str]


def senses(directory: StrPath, word: str, where: Where | None = None) -> list[WordSense]:
    """The commonest first. `where` holds the search to a part of the corpus."""
    run = Run.finished(directory, "index")
    if len(tokens := tokenize(normal_phrase(word))) != 1:
        raise PhrasenseError(
            f"{word!r} is not one word. For a phrase's senses, ask `phrasense idioms`."
        )
    word = lemma(tokens[0], likeliest_part(tokens[0]) or "noun")
    frequency, uses = _sample(IndexedCorpus.of(run).within(where), word, tokens[0])
    if run.choices.encoder_is_off:
        say_once("With encoder.model: none, senses are only rough groups of sentences.")
    found = induce_senses(word, uses, not run.choices.encoder_is_off)
    fitness = found.typicality - [
        _UNREADABLE * (len(use.sentence) not in _READABLE_LENGTHS) for use in uses
    ]
    ranked = np.argsort(-fitness, kind="stable")
    members = [
        [uses[row] for row in ranked if found.of_use[row] == sense]
        for sense in range(len(found.glosses))
    ]
    return [
        WordSense(
            word=word,
            frequency=frequency,
            sense=rank,
            share=len(own) / len(uses),
            gloss=gloss,
            top_words=_top_words(own, uses),
            examples=[use.sentence for use in own[:_EXAMPLES]],
        )
        for rank, (own, gloss) in enumerate(zip(members, found.glosses, strict=True), 1)
    ]


def _sample(corpus: IndexedCorpus, word: str, typed: str) -> tuple[int, list[Use]]:
    """How many sentences have the word, and its use in each of a sample of them."""
    forms = inflections(word) | {typed}
    frequency, wanted = corpus.sample([[forms]], SAMPLE)
    tables = (corpus.read(n, rows, ["text", "form"]) for n, rows in enumerate(wanted) if len(rows))
    sentences = sorted(text for table in tables for text in sentence_texts(table).to_pylist())
    uses = [use for sentence in sentences if (use := use_in(sentence, forms))]
    if len(uses) < _FEWEST_USES:
        known = {each for index in islice(corpus.indexes(), 3) for each in index.words.to_pylist()}
        near = set(get_close_matches(word, known, cutoff=0.8)) - forms
        raise PhrasenseError(
            f"The corpus has {word!r} in {len(uses):,} sentences, which is too few to tell its "
            "senses." + (f" Did you mean {' or '.join(sorted(near))}?" if near else "")
        )
    return frequency, uses


def _top_words(own: Sequence[Use], every: Sequence[Use]) -> list[str]:
    """Those that do most to set the sense's sentences apart from the word's others."""
    here, overall = (
        Counter(w for use in uses for w in context_words(use)) for uses in (own, every)
    )
    share = len(own) / (len(every) + 1)
    gains = {word: n * np.log(n / overall[word] / share) for word, n in here.items() if n > 1}
    return sorted((w for w in gains if gains[w] > 0), key=lambda w: (-gains[w], w))[:_TOP_WORDS]
