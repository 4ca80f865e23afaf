"""Takes WordNet, and the user's gold tables and inventory.

Makes results/lexicon/, and for each experiment the attributes and phrases in
results/attributes/GOLD/SUBSET/.
"""

from phrasense.config.attributes import INVENTORY, WORDNET_GOLD
from phrasense.attributes.gold.core_words import read_core_wordnet
from phrasense.attributes.gold.query_source import query_source


include: "inputs/attribute_gold.smk"


with plain_errors():
    EXPERIMENTS = [(WORDNET_GOLD, subset) for subset in ("all", "property", "ten")] + [
        (name, subset)
        for name, gold in CONFIG.attributes.gold.items()
        for subset in subsets_of(gold)
    ]
    QUERIES = query_source(CONFIG.attributes)
    if CONFIG.attributes.core_wordnet:
        read_core_wordnet(Path(CONFIG.attributes.core_wordnet))



localrules:
    read_wordnet,


rule read_wordnet:
    """WordNet's attributes, its adjectives' links to them, and the phrases of its examples."""
    input:
        ancient(layout.DOWNLOADED.format("nltk-wordnet")),
    output:
        attributes=layout.WORDNET_ATTRIBUTES,
        links=layout.ADJECTIVE_LINKS,
        phrases=layout.GLOSS_PHRASES,
    params:
        code=code("read_wordnet"),
        core_wordnet=CONFIG.attributes.core_wordnet,
        files=contents(BUILT_IN, *filter(None, [CONFIG.attributes.core_wordnet])),
    log:
        "logs/read_wordnet.log",
    threads: 1
    resources:
        mem_mb=retried(1500),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/read_wordnet.py"


rule define_experiment:
    """The attributes that an experiment chooses among, and its development and test phrases."""
    input:
        wordnet=rules.read_wordnet.output.attributes,
        gloss_phrases=lambda wildcards: (
            rules.read_wordnet.output.phrases if wildcards.gold == WORDNET_GOLD else []
        ),
    output:
        attributes=layout.ATTRIBUTE_INPUTS["attributes"],
        phrases=layout.ATTRIBUTE_INPUTS["phrases"],
    params:
        code=code("define_experiment"),
        gold=lambda wildcards: own_gold(wildcards.gold),
        inventory=CONFIG.attributes.inventory,
        files=lambda wildcards: files_of(wildcards.gold),
    log:
        "logs/define_experiment/{gold}/{subset}.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(5),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/define_experiment.py"
