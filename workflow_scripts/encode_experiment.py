from _job import Job, job

from phrasense.attributes.evidence.embeddings import embedding_table
from phrasense.english.base_forms import lemmatised
from phrasense.schemas.attributes import ATTRIBUTES, BASE_FORMS, EMBEDDINGS, GOLD_PHRASES


@job
def main(job: Job) -> None:
    attributes = ATTRIBUTES.rows(job.input.attributes)
    phrases = lemmatised(
        GOLD_PHRASES.rows(job.input.phrases), BASE_FORMS.read(job.input.base_forms)
    )
    EMBEDDINGS.write(job.output[0], embedding_table(attributes, phrases, job.params.encoder))
