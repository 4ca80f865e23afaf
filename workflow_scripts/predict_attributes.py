from pathlib import Path

from _job import Job, job

from phrasense.attributes.evaluation.cross_validation import held_out_predictions
from phrasense.attributes.experiment import StoredExperiment
from phrasense.schemas.attributes import PREDICTIONS


@job
def main(job: Job) -> None:
    experiment = StoredExperiment(Path("results"), **job.wildcards, encoder=job.params.encoder)
    tables = held_out_predictions(experiment, job.params.models, job.params.entropy_selection)
    with PREDICTIONS.writer(job.output[0]) as writer:
        for table in tables:
            writer.write_table(table)
