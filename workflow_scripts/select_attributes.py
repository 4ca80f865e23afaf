from _job import Job, job

from phrasense.attributes.predictions import majority_predictions, vector_predictions
from phrasense.schemas.attributes import ATTRIBUTES, GOLD_PHRASES, PREDICTIONS, VECTORS


@job
def main(job: Job) -> None:
    names = ATTRIBUTES.read(job.input.attributes)["name"].to_pylist()
    phrases = GOLD_PHRASES.rows(job.input.phrases)
    experiment = dict(job.wildcards)
    with PREDICTIONS.writer(job.output[0]) as writer:
        for model, path in zip(job.params.models, job.input.vectors, strict=True):
            for table in vector_predictions(
                experiment | model, VECTORS.read(path), phrases, names, job.params.entropy_selection
            ):
                writer.write_table(table)
        writer.write_table(majority_predictions(experiment, phrases, names))
