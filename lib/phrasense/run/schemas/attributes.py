"""Tables of attribute selection."""

from typing import NotRequired, TypedDict

import pyarrow as pa

from phrasense.run.artifacts import Artifact, Int32

_NUMBERS = pa.list_(pa.float32())


class Link(TypedDict):
    """How often each path or pattern joins an attribute noun to a word, and one such sentence."""

    kind: str
    attribute_noun: str
    role: str
    word: str
    path: str
    count: int
    example: str


class Attribute(TypedDict):
    """A set of attributes, in the order of a vector's components."""

    name: str
    nouns: list[str]
    synonyms: list[str]
    definition: str
    is_property: bool
    adjectives: list[str] | None


class AdjectiveSense(TypedDict):
    """WordNet's attributes for each sense of each adjective, with the sense's tagged frequency."""

    adjective: str
    attribute: str
    synset: str
    sense_count: Int32


class Labelled(TypedDict):
    adjective: str
    noun: str
    attributes: list[str]


class GoldPhrase(Labelled):
    """Phrases with their right attributes. The noun of a lone adjective is empty."""

    split: str
    sentence: str | None
    document: NotRequired[str | None]


class GlossPhrase(Labelled):
    """Every attributive phrase in WordNet's examples, and whether both its words are core words."""

    core: bool


class Topic(TypedDict):
    """The topics of one Controlled LDA model: their likeliest words and their main attributes."""

    topic: Int32
    tokens: int
    words: list[str]
    attributes: list[str]


class TracePoint(TypedDict):
    """A chain's joint log-likelihood for each token, as it ran."""

    sweep: int
    log_likelihood: float


class Setup(TypedDict, total=False):
    """A model in one experiment. Only the paper's models have a composition."""

    gold: str
    subset: str
    model: str
    composition: str | None
    selection: str
    topics: Int32 | None


class SeededSetup(Setup, total=False):
    seed: Int32 | None


class Prediction(SeededSetup, GoldPhrase):
    """What each model selects for each gold phrase, its five best, and the best one's share.
    A user's system has no row for a phrase that it left out."""

    selected: list[str]
    ranking: list[str]
    share: float


class AttributeScore(Setup, total=False):
    """Scores for each attribute, with the size of its pseudo-document and its ambiguity rate."""

    split: str
    attribute: str
    precision: float
    recall: float
    f1: float
    phrases: int
    training_size: int
    ambiguity_rate: float


class QueryModel(SeededSetup):
    """The models that answer queries, each with its best setting and its calibration."""

    entropy_selection: str
    encoder: str | None
    scored_on: str
    development_top1: float
    slope: float
    intercept: float
    circular: bool
    default: bool
    labels: str | None


class Claim(TypedDict, total=False):
    """A claim of Hartung and Frank as a difference in F on SemCor, with its 95% interval, under one
    setting. The `main` settings are those in which the paper makes the claim."""

    claim: str
    measured: str
    difference: float
    low: float
    high: float
    verdict: str
    phrases: int
    attributes: str | None
    selection: str | None
    composition: str | None
    main: bool
    seeds: int | None
    seed_sd: float | None


class CurvePoint(TypedDict):
    """F with ESel on SemCor's ten attributes, for a model that learnt from part of the corpus."""

    shards: int
    tokens: int
    sparse_share: float
    model: str
    composition: str
    f1: float
    low: float
    high: float


CLAIMS = Artifact.of("claims", 2, Claim)
LEARNING_CURVE = Artifact.of("learning_curve", 1, CurvePoint)
PSEUDO_DOCUMENTS = Artifact.of("pseudo_documents", 1, Link)
ATTRIBUTES = Artifact.of("attributes", 2, Attribute)
ADJECTIVE_LINKS = Artifact.of("adjective_links", 1, AdjectiveSense)
GOLD_PHRASES = Artifact.of("gold_phrases", 2, GoldPhrase)
GLOSS_PHRASES = Artifact.of("gloss_phrases", 1, GlossPhrase)
TOPICS = Artifact.of("topics", 1, Topic)
TRACE = Artifact.of("trace", 1, TracePoint)
PREDICTIONS = Artifact.of("predictions", 2, Prediction)
ATTRIBUTE_SCORES = Artifact.of("attribute_scores", 1, AttributeScore)
QUERY_MODELS = Artifact.of("query_models", 2, QueryModel)
BASE_FORMS = Artifact(
    "base_forms",
    1,
    "The lemma of each inflected adjective and noun. Only early runs of 0.1.0 have it.",
    {"role": pa.string(), "form": pa.string(), "lemma": pa.string()},
)
VECTORS = Artifact(
    "vectors",
    1,
    "A model's vector over the attributes for each adjective and noun.",
    {"role": pa.string(), "word": pa.string(), "vector": _NUMBERS},
)
PROFILES = Artifact(
    "profiles",
    1,
    "For each role and attribute: a direction in the word space, and single words' own scores.",
    {
        "role": pa.string(),
        "attribute": pa.string(),
        "direction": _NUMBERS,
        "words": pa.list_(pa.string()),
        "scores": _NUMBERS,
    },
)
EMBEDDINGS = Artifact(
    "embeddings",
    1,
    "The sentence encoder's vectors for an experiment's attributes, adjectives and phrases.",
    {"text": pa.string(), "vector": _NUMBERS},
)
