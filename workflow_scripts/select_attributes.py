from _job import Job, job

from phrasense.attributes.evaluation.predictions import majority_predictions, vector_predictions
from phrasense.english.base_forms import lemmatised
from phrasense.schemas.attributes import ATTRIBUTES, BASE_FORMS, GOLD_PHRASES, PREDICTIONS, VECTORS


@job
def main(job: Job) -> None:
    names = ATTRIBUTES.read(job.input.attributes)["name"].to_pylist()
    phrases = GOLD_PHRASES.rows(job.input.phrases)
    lemmas = lemmatised(phrases, BASE_FORMS.read(job.input.base_forms))
    experiment, suppress = dict(job.wildcards), job.params.entropy_selection
    with PREDICTIONS.writer(job.output[0]) as writer:
        for model, path in zip(job.params.models, job.input.vectors, strict=True):
            for table in vector_predictions(
                experiment | model, VECTORS.read(path), phrases, lemmas, names, suppress
            ):
                writer.write_table(table)
        writer.write_table(majority_predictions(experiment, phrases, names))
