from _job import Job, job

from phrasense.config.idioms import Sampling
from phrasense.idioms.catalogue import MODELS
from phrasense.idioms.judging import describe_all
from phrasense.idioms.records import Material
from phrasense.schemas.idioms import JUDGEMENTS, PHRASE_LIST, PHRASES


@job
def main(job: Job) -> None:
    model, sampling = MODELS[job.wildcards.model], Sampling(**job.params.sampling)
    judge = model.build(model, Material(job.input, sampling, job.params.seed, job.params.encoder))
    phrases, sentences = describe_all(judge, PHRASE_LIST.rows(job.input.phrases))
    PHRASES.write(job.output.phrases, phrases)
    JUDGEMENTS.write(job.output.sentences, sentences)
