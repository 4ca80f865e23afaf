"""Tables of attribute selection."""

import pyarrow as pa

from phrasense.artifacts import Artifact

NAMES = pa.list_(pa.string())
DIMENSIONS = 300
_PLACES = pa.list_(pa.int32())
_NUMBERS = pa.list_(pa.float32())
_MODEL = {
    "gold": pa.string(),
    "subset": pa.string(),
    "model": pa.string(),
    "composition": pa.string(),
    "selection": pa.string(),
    "topics": pa.int32(),
}

PSEUDO_DOCUMENTS = Artifact(
    "pseudo_documents",
    1,
    "How often each path or pattern joins an attribute noun to a word, and one such sentence.",
    {
        "kind": pa.string(),
        "attribute_noun": pa.string(),
        "role": pa.string(),
        "word": pa.string(),
        "path": pa.string(),
        "count": pa.int64(),
        "example": pa.string(),
    },
)
ATTRIBUTES = Artifact(
    "attributes",
    1,
    "A set of attributes, in the order of a vector's components.",
    {
        "name": pa.string(),
        "nouns": NAMES,
        "synonyms": NAMES,
        "definition": pa.string(),
        "is_property": pa.bool_(),
    },
)
ADJECTIVE_LINKS = Artifact(
    "adjective_links",
    1,
    "WordNet's attributes for each sense of each adjective, with the sense's tagged frequency.",
    {
        "adjective": pa.string(),
        "attribute": pa.string(),
        "synset": pa.string(),
        "sense_count": pa.int32(),
    },
)
BASE_FORMS = Artifact(
    "base_forms",
    1,
    "The lemma of each inflected adjective and noun, and of each noun that only looks plural.",
    {"role": pa.string(), "form": pa.string(), "lemma": pa.string()},
)
GOLD_PHRASES = Artifact(
    "gold_phrases",
    1,
    "Phrases with their right attributes.",
    {"adjective": pa.string(), "noun": pa.string(), "attributes": NAMES, "split": pa.string()},
)
GLOSS_PHRASES = Artifact(
    "gloss_phrases",
    1,
    "Every attributive phrase in WordNet's examples, and whether both its words are core words.",
    {"adjective": pa.string(), "noun": pa.string(), "attributes": NAMES, "core": pa.bool_()},
)
VECTORS = Artifact(
    "vectors",
    1,
    "A model's vector over the attributes for each adjective and noun.",
    {"role": pa.string(), "word": pa.string(), "vector": _NUMBERS},
)
TOPICS = Artifact(
    "topics",
    1,
    "The topics of one Controlled LDA model: their likeliest words and their main attributes.",
    {"topic": pa.int32(), "tokens": pa.int64(), "words": NAMES, "attributes": NAMES},
)
TRACE = Artifact(
    "trace",
    1,
    "A chain's joint log-likelihood for each token, as it ran.",
    {"sweep": pa.int64(), "log_likelihood": pa.float64()},
)
PREDICTIONS = Artifact(
    "predictions",
    1,
    "What each model selects for each gold phrase, its five best attributes, and the best's share.",
    {
        **_MODEL,
        "seed": pa.int32(),
        "split": pa.string(),
        "adjective": pa.string(),
        "noun": pa.string(),
        "attributes": NAMES,
        "selected": NAMES,
        "ranking": NAMES,
        "share": pa.float64(),
    },
)
ATTRIBUTE_SCORES = Artifact(
    "attribute_scores",
    1,
    "Scores for each attribute, with the size of its pseudo-document and its ambiguity rate.",
    {
        **_MODEL,
        "split": pa.string(),
        "attribute": pa.string(),
        "precision": pa.float64(),
        "recall": pa.float64(),
        "f1": pa.float64(),
        "phrases": pa.int64(),
        "training_size": pa.int64(),
        "ambiguity_rate": pa.float64(),
    },
)
VOCABULARY = Artifact(
    "vocabulary",
    1,
    "The corpus's commonest words in lower case, the commonest first.",
    {"word": pa.string(), "count": pa.int64()},
)
COOCCURRENCES = Artifact(
    "cooccurrences",
    1,
    "For each vocabulary word: how often others, by row, stand near it or are coordinated with it.",
    {"near": _PLACES, "near_counts": _PLACES, "joined": _PLACES, "joined_counts": _PLACES},
)
WORD_SPACE = Artifact(
    "word_space",
    1,
    "Each vocabulary word's vector, as signed bytes, and its weighted coordinated words, by row.",
    {
        "word": pa.string(),
        "vector": pa.binary(DIMENSIONS),
        "joined": _PLACES,
        "joined_weights": _NUMBERS,
    },
)
PROFILES = Artifact(
    "profiles",
    1,
    "For each role and attribute: a direction in the word space, and single words' own scores.",
    {
        "role": pa.string(),
        "attribute": pa.string(),
        "direction": _NUMBERS,
        "words": NAMES,
        "scores": _NUMBERS,
    },
)
EMBEDDINGS = Artifact(
    "embeddings",
    1,
    "The sentence encoder's vectors for an experiment's attributes, adjectives and phrases.",
    {"text": pa.string(), "vector": _NUMBERS},
)
QUERY_MODELS = Artifact(
    "query_models",
    1,
    "The models that answer queries, each with its best setting and its calibration.",
    {
        **_MODEL,
        "seed": pa.int32(),
        "entropy_selection": pa.string(),
        "encoder": pa.string(),
        "scored_on": pa.string(),
        "development_top1": pa.float64(),
        "slope": pa.float64(),
        "intercept": pa.float64(),
        "circular": pa.bool_(),
        "default": pa.bool_(),
    },
)
