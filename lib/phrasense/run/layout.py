"""Where a run keeps each result. The rules, the queries and the report all look here.

A name in braces is one of Snakemake's wildcards. Scripts take their paths from their rule.
Stored runs are read by these paths, so a path that a release has used must not change.
"""

from collections.abc import Mapping
from pathlib import Path

RESULTS = "results"
# The attribute gold sets that every run has, and the folder of a user's inventory beside them.
WORDNET_GOLD, SEMCOR_GOLD, INVENTORY = "wordnet", "semcor", "inventory"
DOWNLOADED = f"{RESULTS}/downloads/{{}}.done"

# corpus/shards.py knows the inside of a source's folder, and parse_store.py the stored parses.
SOURCE = f"{RESULTS}/corpus/{{source}}"
DUPLICATES = f"{RESULTS}/corpus/duplicates.parquet"
WORD_INDEX = f"{RESULTS}/index/{{source}}/{{shard}}.arrow"
HELD_OUT = f"{RESULTS}/held_out/{{task}}.parquet"
HELD_OUT_COUNTS = f"{RESULTS}/held_out/counts.parquet"
ATTRIBUTE_TREES = f"{RESULTS}/trees/attributes/{{source}}/{{shard}}.parquet"

WORDNET_ATTRIBUTES = f"{RESULTS}/lexicon/attributes.parquet"
ADJECTIVE_LINKS = f"{RESULTS}/lexicon/adjective_links.parquet"
GLOSS_PHRASES = f"{RESULTS}/lexicon/gloss_phrases.parquet"
SEMCOR_PHRASES = f"{RESULTS}/lexicon/semcor_phrases.parquet"

_ATTRIBUTES = f"{RESULTS}/attributes"
VOCABULARY = f"{_ATTRIBUTES}/vocabulary.parquet"
COOCCURRENCES = f"{_ATTRIBUTES}/cooccurrences/{{source}}/{{shard}}.parquet"
WORD_SPACE = f"{_ATTRIBUTES}/word_space.parquet"
SHARD_COUNTS = f"{_ATTRIBUTES}/counts/{{source}}/{{shard}}.parquet"
PSEUDO_DOCUMENTS = f"{_ATTRIBUTES}/pseudo_documents.parquet"
CLAIMS = f"{_ATTRIBUTES}/claims.parquet"
MATCHED_PHRASES = f"{_ATTRIBUTES}/matched/phrases.parquet"
MATCHED_METRICS = f"{_ATTRIBUTES}/matched/metrics.parquet"
LEARNING_CURVE = f"{_ATTRIBUTES}/learning_curve.parquet"
LEARNING_CURVE_TEXT = f"{_ATTRIBUTES}/learning_curve.tsv"
QUERY_MODELS = f"{_ATTRIBUTES}/query_models.parquet"

_EXPERIMENT = f"{_ATTRIBUTES}/{{gold}}/{{subset}}"
_CHAIN = f"{_EXPERIMENT}/controlled_lda/{{topics}}-{{seed}}"
COUNTED_VECTORS = f"{_EXPERIMENT}/{{model}}/vectors.parquet"
SAMPLED_VECTORS = f"{_CHAIN}/vectors.parquet"
TOPICS = f"{_CHAIN}/topics.parquet"
TRACE = f"{_CHAIN}/trace.parquet"
PREDICTIONS = f"{_EXPERIMENT}/predictions/{{family}}.parquet"
OWN_PREDICTIONS = f"{_EXPERIMENT}/systems/{{system}}.parquet"
ATTRIBUTE_METRICS = f"{_EXPERIMENT}/metrics.parquet"
ATTRIBUTE_SIGNIFICANCE = f"{_EXPERIMENT}/significance.parquet"
ATTRIBUTE_SCORES = f"{_EXPERIMENT}/attribute_scores.parquet"
# By the names that an attribute model's record lists as its inputs.
ATTRIBUTE_INPUTS = {
    "attributes": f"{_EXPERIMENT}/attributes.parquet",
    "phrases": f"{_EXPERIMENT}/phrases.parquet",
    "profiles": f"{_EXPERIMENT}/distributional/profiles.parquet",
    "embeddings": f"{_EXPERIMENT}/embeddings.parquet",
    "word_space": WORD_SPACE,
    "pseudo_documents": PSEUDO_DOCUMENTS,
    "adjective_links": ADJECTIVE_LINKS,
    "semcor_phrases": SEMCOR_PHRASES,
}

_IDIOMS = f"{RESULTS}/idioms"
IDIOM_GOLD = f"{_IDIOMS}/gold/{{kind}}/{{gold}}.parquet"
CONTEXT_WORDS = f"{_IDIOMS}/vocabulary.parquet"
BACKGROUND = f"{_IDIOMS}/background.parquet"
SEQUENCES = f"{_IDIOMS}/discovery/sequences/{{source}}/{{shard}}.parquet"
SHORTLIST = f"{_IDIOMS}/discovery/shortlist.parquet"
SHORTLIST_USES = f"{_IDIOMS}/discovery/uses/{{source}}/{{shard}}.parquet"
DISCOVERIES = f"{_IDIOMS}/discoveries.parquet"
PHRASE_LIST = f"{_IDIOMS}/phrase_list.parquet"
SHARD_CANDIDATES = f"{_IDIOMS}/collected/{{source}}/{{shard}}-candidates.parquet"
SHARD_CONTEXTS = f"{_IDIOMS}/collected/{{source}}/{{shard}}-contexts.parquet"
CANDIDATES = f"{_IDIOMS}/candidates.parquet"
WORD_CONTEXTS = f"{_IDIOMS}/word_contexts.parquet"
USAGES = f"{_IDIOMS}/usages.parquet"
WORD_SENSES = f"{_IDIOMS}/word_senses/{{priors}}.parquet"
MODEL_PHRASES = f"{_IDIOMS}/models/{{model}}/phrases.parquet"
MODEL_SENTENCES = f"{_IDIOMS}/models/{{model}}/sentences.parquet"
MODEL_USAGE = f"{_IDIOMS}/models/{{model}}/usage/{{gold}}.parquet"
MODEL_USAGE_ALONE = f"{_IDIOMS}/models/{{model}}/usage_alone/{{gold}}.parquet"
OWN_ANSWERS = f"{_IDIOMS}/systems/{{kind}}/{{gold}}/{{system}}.parquet"
IDIOM_PHRASES = f"{_IDIOMS}/phrases.parquet"
IDIOM_SENTENCES = f"{_IDIOMS}/sentences.parquet"
IDIOM_RUN = f"{_IDIOMS}/run.parquet"
IDIOM_METRICS = f"{_IDIOMS}/scores/{{kind}}/{{gold}}/metrics.parquet"
IDIOM_SIGNIFICANCE = f"{_IDIOMS}/scores/{{kind}}/{{gold}}/significance.parquet"
SENSEVAL_METRICS = f"{_IDIOMS}/scores/senseval.parquet"
# By the names that an idiom model's record lists as its inputs.
IDIOM_INPUTS = {
    "context_words": CONTEXT_WORDS,
    "background": BACKGROUND,
    "usages": USAGES,
    "word_senses": WORD_SENSES,
}

ANNOTATIONS = f"{RESULTS}/annotations/{{source}}/{{shard}}.parquet"

# publishing.py knows the inside of this folder.
PUBLISHED = f"{RESULTS}/published"
PUBLICATION = f"{PUBLISHED}/{{tasks}}.done"
# The last table that a task makes for its queries.
FINISHED = {"attributes": QUERY_MODELS, "idioms": IDIOM_RUN}

# A job's time and memory lie beside its log.
USAGE_SUFFIX = ".usage.tsv"

METRICS = f"{RESULTS}/metrics.parquet"
SIGNIFICANCE = f"{RESULTS}/significance.parquet"
REPORT = {
    "page": f"{RESULTS}/report.html",
    "summary": f"{RESULTS}/summary.txt",
    "references": f"{RESULTS}/references.bib",
    "tables": f"{RESULTS}/tables",
    "figures": f"{RESULTS}/figures",
}


def locate(directory: Path | str, place: str, **wildcards: object) -> Path:
    """One of the paths above, in the run that `directory` holds."""
    return Path(directory).expanduser() / place.format(**wildcards)


def locate_all(
    directory: Path | str, places: Mapping[str, str], **wildcards: object
) -> dict[str, Path]:
    return {name: locate(directory, place, **wildcards) for name, place in places.items()}


def vectors_of(topics: int | None) -> str:
    """Where one of the paper's models has its vectors. Only Controlled LDA has `topics`."""
    return SAMPLED_VECTORS if topics else COUNTED_VECTORS
