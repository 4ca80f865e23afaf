"""Takes the files that the config lists as `systems`. Makes their answers for each gold set."""

from phrasense.study.bench import models as own_models
from phrasense.study.bench import systems as own
from phrasense.study.bench.gold_sets import GoldSet

with plain_errors():
    OWN_SYSTEMS = own.own_systems(
        CONFIG.systems,
        [GoldSet("attributes", gold, subset) for gold, subset in EXPERIMENTS]
        + [GoldSet(k, gold) for k in ("usage", "ratings") for gold in CONFIG.idioms.tables(k)],
    )


def gold_set_of(wildcards):
    return GoldSet(wildcards.get("kind", "attributes"), wildcards.gold, wildcards.get("subset", "all"))


def own_answers(gold_set):
    """The tables of the systems that answer a gold set."""
    place = layout.OWN_PREDICTIONS if gold_set.task == "attributes" else layout.OWN_ANSWERS
    where = gold_set._asdict() | {"kind": gold_set.task}
    return [place.format(system=system, **where) for system in OWN_SYSTEMS.get(gold_set, ())]


def own_file(wildcards):
    return OWN_SYSTEMS[gold_set_of(wildcards)][wildcards.system]


def own_contents(wildcards):
    path = own_file(wildcards)
    with plain_errors():
        return contents(*own_models.source_files(Path(path)) if own.is_model(path) else [path])


def own_inputs(wildcards):
    """The gold set; for a table also the set of all attributes, and for a model the corpus."""
    gold_set, semcor = gold_set_of(wildcards), is_semcor(wildcards.gold)
    files = gold_set.places(semcor)
    if not own.is_model(own_file(wildcards)):
        return files | {f"whole_{key}": at for key, at in gold_set.whole.places(semcor).items()}
    files |= {"counts": layout.PSEUDO_DOCUMENTS} if gold_set.task == "attributes" else {}
    return files | {"shards": all_shards(), "duplicates": DUPLICATES, "held_out": HELD_OUT}


rule apply_attribute_system:
    """Read one of the user's tables of predictions, or run their model, for one gold set."""
    input:
        SOURCE_FOLDERS,
        unpack(own_inputs),
    output:
        layout.OWN_PREDICTIONS,
    params:
        code=code("apply_system"),
        file=own_file,
        contents=own_contents,
        seed=CONFIG.seed,
        entropy_selection=CONFIG.attributes.entropy_selection,
    log:
        "logs/apply_attribute_system/{gold}/{subset}/{system}.log",
    threads: 1
    resources:
        mem_mb=retried(4000),
        runtime=retried(120),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/apply_system.py"


use rule apply_attribute_system as apply_idiom_system with:
    output:
        layout.OWN_ANSWERS,
    log:
        "logs/apply_idiom_system/{kind}/{gold}/{system}.log",
