from _job import Job, job

from phrasense.run.schemas.attributes import PREDICTIONS, SeededSetup
from phrasense.study.attributes.catalogue import family
from phrasense.study.attributes.evaluation.predictions import held_out_predictions
from phrasense.study.attributes.experiment import Experiment


@job
def main(job: Job) -> None:
    setting = SeededSetup(gold=job.wildcards.gold, subset=job.wildcards.subset)
    models = family(job.wildcards.family, job.params.built_in)
    experiment = Experiment(
        job.input, job.params.encoder, job.params.models_of, job.params.uses_encoder
    )
    with PREDICTIONS.writer(job.output[0]) as writer:
        for table in held_out_predictions(
            setting, models, experiment, job.params.entropy_selection
        ):
            writer.write_table(table)
