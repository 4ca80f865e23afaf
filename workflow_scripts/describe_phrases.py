from _job import Job, job

from phrasense.idioms.judging import describe_all
from phrasense.idioms.model import Material
from phrasense.run.config.idioms import Sampling
from phrasense.run.schemas.idioms import JUDGEMENTS, PHRASE_LIST, PHRASES
from phrasense.study.idioms.catalogue import MODELS


@job
def main(job: Job) -> None:
    model, sampling = MODELS[job.wildcards.model], Sampling(**job.params.sampling)
    judge = model.build(model, Material(job.input, sampling, job.params.seed))
    phrases, sentences = describe_all(judge, PHRASE_LIST.rows(job.input.phrases))
    PHRASES.write(job.output.phrases, phrases)
    JUDGEMENTS.write(job.output.sentences, sentences)
