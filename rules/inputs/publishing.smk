"""What queries read, and every table of each task.

Snakemake rebuilds a deleted table only if a target names it, so the targets name them all.
"""

TASKS = {
    "all": ["index", *layout.FINISHED],
    **{task: ["index", task] for task in layout.FINISHED},
    "index": ["index"],
    "describe": ["index", "idioms"],
}


def publication(tasks):
    return layout.PUBLICATION.format(tasks=tasks)


def tables_to_publish(wildcards):
    yield from [*SOURCE_FOLDERS, *DUPLICATES]
    yield from for_each_shard(layout.WORD_INDEX)(wildcards)
    if "attributes" in TASKS[wildcards.tasks]:
        yield from [layout.QUERY_MODELS, layout.PSEUDO_DOCUMENTS, *query_tables(wildcards)]
        yield from for_each_experiment(layout.ATTRIBUTE_INPUTS["attributes"])
    if "idioms" in TASKS[wildcards.tasks]:
        yield from [layout.IDIOM_RUN, layout.PHRASE_LIST, layout.DISCOVERIES]
        described = list(IDIOM_MODELS) if wildcards.tasks == "describe" else DESCRIBED_MODELS
        yield from expand(layout.MODEL_PHRASES, model=described)
        for model in described + JUDGED_MODELS:
            yield from idiom_files(IDIOM_MODELS[model]).values()


def word_tables(wildcards):
    yield from [layout.VOCABULARY, layout.WORD_SPACE]
    yield from for_each_shard(layout.COOCCURRENCES)(wildcards)


def attribute_tables(wildcards):
    yield from word_tables(wildcards)
    yield from tables_to_publish(SimpleNamespace(tasks="attributes"))
    yield from [*rules.read_wordnet.output, *CLAIM_TARGETS]
    yield from experiment_tables(wildcards)
    for place in (layout.ATTRIBUTE_TREES, layout.SHARD_COUNTS):
        yield from for_each_shard(place)(wildcards)
    for place in (layout.ATTRIBUTE_METRICS, layout.ATTRIBUTE_SIGNIFICANCE):
        yield from for_each_experiment(place)
    for gold, subset in EXPERIMENTS:
        models = [model for name in families(gold) for model in family(name, built_in(gold))]
        yield from model_inputs(models, gold, subset).values()


def idiom_tables(wildcards):
    yield from word_tables(wildcards)
    yield from tables_to_publish(SimpleNamespace(tasks="idioms"))
    yield from [*IDIOM_TARGETS, *IDIOM_METRICS, *IDIOM_SIGNIFICANCE]
    yield from [layout.SHORTLIST, layout.CANDIDATES, layout.WORD_CONTEXTS]
    yield from for_each_idiom_model(layout.MODEL_SENTENCES)
    yield from (layout.IDIOM_GOLD.format(**gold) for gold in IDIOM_GOLD)
    for place in (layout.MODEL_USAGE, layout.MODEL_USAGE_ALONE):
        yield from expand(place, model=JUDGED_MODELS, gold=list(CONFIG.idioms.tables("usage")))
    for place in (
        layout.SEQUENCES,
        layout.SHORTLIST_USES,
        layout.SHARD_CANDIDATES,
        layout.SHARD_CONTEXTS,
    ):
        yield from for_each_shard(place)(wildcards)
