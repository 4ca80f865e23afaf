"""Tables of the idiom stage. A context holds row numbers of the context words in order, or -1."""

from typing import TypedDict

import pyarrow as pa

from phrasense.run.artifacts import Artifact, Int32
from phrasense.run.schemas.corpus import SENTENCES, WORDS

_NUMBERS = pa.list_(pa.int32())
_CONTEXT = pa.list_(pa.int16())

BACKGROUND = Artifact(
    "idiom_background",
    1,
    "One row: the corpus's size, and contexts from random places in it.",
    {"corpus_tokens": pa.int64(), "contexts": pa.list_(_CONTEXT)},
)
CANDIDATES = Artifact(
    "phrase_candidates",
    1,
    "A sample of the `candidates` sentences in which a phrase's words stand close, at `places`.",
    {
        "phrase": pa.string(),
        "candidates": pa.int64(),
        "places": _NUMBERS,
        "context": _CONTEXT,
        **SENTENCES.columns,
    },
)
WORD_CONTEXTS = Artifact(
    "word_contexts",
    1,
    "A sample of the contexts in which each word stands outside the run's phrases.",
    {"word": pa.string(), "hash": pa.uint64(), "context": _CONTEXT},
)
USAGES = Artifact(
    "phrase_usages",
    1,
    "The candidates that their trees confirm, with the phrase's estimated corpus frequency.",
    {
        "phrase": pa.string(),
        "frequency": pa.int64(),
        "id": pa.string(),
        "sentence": pa.string(),
        "before": pa.string(),
        "match": pa.string(),
        "after": pa.string(),
        "departures": WORDS,
        "context": _CONTEXT,
    },
)
WORD_SENSES = Artifact(
    "word_senses",
    1,
    "For each word, how often each sense gave each context word.",
    {
        "word": pa.string(),
        "sentences": pa.int32(),
        "senses": pa.int32(),
        "sense": _NUMBERS,
        "context_word": _NUMBERS,
        "count": _NUMBERS,
    },
)


class ListedPhrase(TypedDict):
    """The run's phrases. Their `origin` is `listed`, `discovered`, `ratings` or `usage`."""

    phrase: str
    origin: str


class LabelledUse(TypedDict):
    """A user's labelled sentences. Only the evaluation reads `literal`."""

    phrase: str
    sentence: str
    literal: bool


class Rating(TypedDict):
    """A user's ratings of how compositional each phrase is, and each of its two words."""

    phrase: str
    rating: float
    first_word: float | None
    second_word: float | None


class Sense(TypedDict):
    word: str | None
    share: float
    top_words: list[str]
    examples: list[str]


class Description(TypedDict, total=False):
    """For each model and phrase: κ with a 95% credible interval, ω for each of `words`, and the
    senses (the phrase's own have no `word`); or else the `reason` for no number."""

    model: str
    phrase: str
    origin: str
    frequency: int
    sentences: Int32
    kappa: float
    low: float
    high: float
    rhat: float
    ess: float
    words: list[str]
    omega: list[float]
    senses: list[Sense]
    reason: str


class Judgement(TypedDict, total=False):
    """For each model and sentence, λ: the probability that the phrase is `literal` there.
    `match` is the part of `sentence` that the phrase spans; a user's sentence has no `id`."""

    model: str
    phrase: str
    id: str
    sentence: str
    match: str
    literal: float
    reason: str


class RunRecord(TypedDict):
    """What a query needs of the run: its settings as JSON, and its shards, relative to results/."""

    settings: str
    shards: list[str]
    duplicates: str | None


PHRASE_LIST = Artifact.of("phrase_list", 1, ListedPhrase)
USAGE_GOLD = Artifact.of("usage_gold", 1, LabelledUse)
RATINGS_GOLD = Artifact.of("ratings_gold", 1, Rating)
PHRASES = Artifact.of("idiom_phrases", 1, Description)
JUDGEMENTS = Artifact.of("idiom_sentences", 1, Judgement)
RUN = Artifact.of("idiom_run", 1, RunRecord)
