"""Tables of the idiom stage. A context holds row numbers of the vocabulary in order, or -1."""

import pyarrow as pa

from phrasense.artifacts import Artifact
from phrasense.schemas.corpus import SENTENCES, WORDS

# From the simplest to the best. `encoder` runs only where `encoder.model` is set.
MODELS = ("compositional_lda_paper", "compositional_lda", "compositional_lda_extended", "encoder")

_NUMBERS = pa.list_(pa.int32())
_CONTEXT = pa.list_(pa.int16())

VOCABULARY = Artifact(
    "idiom_vocabulary",
    1,
    "The context words by falling frequency: a stem's forms, their count, and their meaning.",
    {
        "word": pa.string(),
        "forms": WORDS,
        "count": pa.int64(),
        "vector": pa.list_(pa.float32()),
        "concreteness": pa.float32(),
    },
)
BACKGROUND = Artifact(
    "idiom_background",
    1,
    "One row: the corpus's size, and contexts from random places in it.",
    {"corpus_tokens": pa.int64(), "contexts": pa.list_(_CONTEXT)},
)
PHRASE_LIST = Artifact(
    "phrase_list",
    1,
    "The run's phrases. Their `origin` is `listed`, `discovered`, `ratings` or `usage`.",
    {"phrase": pa.string(), "origin": pa.string()},
)
USAGE_GOLD = Artifact(
    "usage_gold",
    1,
    "A user's labelled sentences. Only the evaluation reads `literal`.",
    {"phrase": pa.string(), "sentence": pa.string(), "literal": pa.bool_()},
)
RATINGS_GOLD = Artifact(
    "ratings_gold",
    1,
    "A user's ratings of how compositional each phrase is, and each of its two words.",
    {
        "phrase": pa.string(),
        "rating": pa.float64(),
        "first_word": pa.float64(),
        "second_word": pa.float64(),
    },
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
_SENSE = pa.struct(
    {"word": pa.string(), "share": pa.float64(), "top_words": WORDS, "examples": WORDS}
)
PHRASES = Artifact(
    "idiom_phrases",
    1,
    "For each model and phrase: κ with a 95% credible interval, ω for each of `words`, and the "
    "senses (the phrase's own have no `word`); or else the `reason` for no number.",
    {
        "model": pa.string(),
        "phrase": pa.string(),
        "origin": pa.string(),
        "frequency": pa.int64(),
        "sentences": pa.int32(),
        "kappa": pa.float64(),
        "low": pa.float64(),
        "high": pa.float64(),
        "rhat": pa.float64(),
        "ess": pa.float64(),
        "words": WORDS,
        "omega": pa.list_(pa.float64()),
        "senses": pa.list_(_SENSE),
        "reason": pa.string(),
    },
)
JUDGEMENTS = Artifact(
    "idiom_sentences",
    1,
    "For each model and sentence, λ: the probability that the phrase is `literal` there. "
    "`match` is the part of `sentence` that the phrase spans; a user's sentence has no `id`.",
    {
        "model": pa.string(),
        "phrase": pa.string(),
        "id": pa.string(),
        "sentence": pa.string(),
        "match": pa.string(),
        "literal": pa.float64(),
        "reason": pa.string(),
    },
)
RUN = Artifact(
    "idiom_run",
    1,
    "What a query needs of the run: its settings as JSON, and its shards, relative to results/.",
    {"settings": pa.string(), "shards": WORDS, "duplicates": pa.string()},
)
