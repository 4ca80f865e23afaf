from _job import Job, job

from phrasense.run.schemas.attributes import PREDICTIONS, VECTORS, SeededSetup
from phrasense.study.attributes.evaluation.predictions import vector_predictions
from phrasense.study.attributes.experiment import Experiment


@job
def main(job: Job) -> None:
    setting = SeededSetup(gold=job.wildcards.gold, subset=job.wildcards.subset)
    experiment, suppress = Experiment(job.input), job.params.entropy_selection
    with PREDICTIONS.writer(job.output[0]) as writer:
        for model, path in zip(job.params.models, job.input.vectors, strict=True):
            for table in vector_predictions(
                setting | model, VECTORS.read(path), experiment, suppress
            ):
                writer.write_table(table)
