from _job import Job, job

from phrasense.run.schemas.attributes import PREDICTIONS
from phrasense.run.schemas.evaluation import OWN_ANSWERS
from phrasense.study.bench.answers import numbers, predictions
from phrasense.study.bench.gold_sets import GoldSet, attribute_names
from phrasense.study.bench.systems import system_answers, system_name


@job
def main(job: Job) -> None:
    where, files, path = job.wildcards, dict(job.input.items()), job.params.file
    gold_set = GoldSet(where.get("kind", "attributes"), where.gold, where.get("subset", "all"))
    answers = system_answers(path, gold_set, files, job.params.seed, job.params.entropy_selection)
    if gold_set.task == "attributes":
        items, names = gold_set.items(files), attribute_names(files)
        rows = predictions(system_name(path), gold_set, items, answers, names)
        PREDICTIONS.write(job.output[0], rows)
    else:
        OWN_ANSWERS.write(job.output[0], numbers(system_name(path), answers))
