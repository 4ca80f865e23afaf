from _job import Job, job

from phrasense.idioms.stored import describe_all, stored_model
from phrasense.schemas.idioms import JUDGEMENTS, PHRASE_LIST, PHRASES


@job
def main(job: Job) -> None:
    model = stored_model(job.wildcards.model, job.input, job.params)
    phrases, sentences = describe_all(model, PHRASE_LIST.rows(job.input.phrases))
    PHRASES.write(job.output.phrases, phrases)
    JUDGEMENTS.write(job.output.sentences, sentences)
