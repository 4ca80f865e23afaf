"""Takes WordNet, SemCor, and the user's gold tables and inventory.

Makes results/lexicon/, and for each experiment the attributes and phrases in
results/attributes/GOLD/SUBSET/.
"""

from phrasense.study.attributes.gold.core_words import read_core_wordnet
from phrasense.study.attributes.gold.query_source import query_source
from phrasense.run.layout import INVENTORY, SEMCOR_GOLD, WORDNET_GOLD


include: "inputs/attribute_gold.smk"


with plain_errors():
    BUILT_IN_GOLDS = [WORDNET_GOLD] + [SEMCOR_GOLD] * CONFIG.attributes.scores_semcor
    EXPERIMENTS = [(gold, subset) for gold in BUILT_IN_GOLDS for subset in SUBSETS] + [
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
        core_wordnet=verbatim(CONFIG.attributes.core_wordnet),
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


rule read_semcor:
    """SemCor's adjectives with their nouns, sentences and attributes, split by document."""
    input:
        WORD_LISTS,
        ancient(layout.DOWNLOADED.format("nltk-semcor")),
    output:
        layout.SEMCOR_PHRASES,
    params:
        code=code("read_semcor"),
        files=contents(BUILT_IN),
    log:
        "logs/read_semcor.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(10),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/read_semcor.py"


rule define_experiment:
    """The attributes that an experiment chooses among, and its development and test phrases."""
    input:
        wordnet=rules.read_wordnet.output.attributes,
        gloss_phrases=lambda wildcards: (
            rules.read_wordnet.output.phrases if wildcards.gold in BUILT_IN_GOLDS else []
        ),
        semcor=semcor_phrases,
    output:
        attributes=layout.ATTRIBUTE_INPUTS["attributes"],
        phrases=layout.ATTRIBUTE_INPUTS["phrases"],
    params:
        code=code("define_experiment"),
        gold=lambda wildcards: own_gold(wildcards.gold),
        inventory=verbatim(CONFIG.attributes.inventory),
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
