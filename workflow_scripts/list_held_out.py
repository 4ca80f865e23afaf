from _job import Job, job

from phrasense.corpus.held_out import hashes_of
from phrasense.run.config.loading import load_config
from phrasense.run.schemas.attributes import GOLD_PHRASES
from phrasense.run.schemas.evaluation import HELD_OUT
from phrasense.study.held_out import gold_sentences


@job
def main(job: Job) -> None:
    sentences = gold_sentences(load_config(job.config), job.wildcards.task)
    sentences.update(row["sentence"] or "" for row in GOLD_PHRASES.rows(*job.input.semcor))
    HELD_OUT.write(job.output[0], {"hash": hashes_of(sentences)})
