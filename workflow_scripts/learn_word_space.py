from _job import Job, job

from phrasense.run.schemas.words import COOCCURRENCES, VOCABULARY, WORD_SPACE
from phrasense.words.cooccurrence import Cooccurrences, add_up
from phrasense.words.space import word_space


@job
def main(job: Job) -> None:
    words = VOCABULARY.read(job.input.vocabulary)["word"]
    parts = (Cooccurrences.from_table(COOCCURRENCES.read(path)) for path in job.input.counts)
    WORD_SPACE.write(job.output[0], word_space(words, add_up(parts, len(words))))
