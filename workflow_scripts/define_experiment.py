from _job import Job, job

from phrasense.run.config.attributes import INVENTORY, Gold
from phrasense.run.schemas.attributes import ATTRIBUTES, GLOSS_PHRASES, GOLD_PHRASES
from phrasense.study.attributes.gold.experiments import (
    inventory_experiment,
    own_experiment,
    semcor_experiment,
    wordnet_experiment,
)


@job
def main(job: Job) -> None:
    wordnet = ATTRIBUTES.rows(job.input.wordnet)
    subset, inventory = job.wildcards.subset, job.params.inventory
    gold = job.params.gold and Gold(**job.params.gold)
    if job.wildcards.gold == INVENTORY:
        experiment = inventory_experiment(inventory, gold, wordnet)
    elif gold:
        experiment = own_experiment(subset, gold, wordnet, inventory)
    else:
        gloss_phrases = GLOSS_PHRASES.rows(job.input.gloss_phrases)
        experiment = wordnet_experiment(subset, gloss_phrases, wordnet, inventory)
        if job.input.semcor:
            experiment = semcor_experiment(experiment, GOLD_PHRASES.rows(job.input.semcor))
    ATTRIBUTES.write(job.output.attributes, experiment.attributes)
    GOLD_PHRASES.write(job.output.phrases, experiment.phrases)
