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


include: "inputs/systems.smk"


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
