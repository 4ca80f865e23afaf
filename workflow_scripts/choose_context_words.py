from _job import Job, job

from phrasense.run.schemas.words import CONTEXT_WORDS, VOCABULARY, WORD_SPACE
from phrasense.words.context_words import choose_context_words


@job
def main(job: Job) -> None:
    vocabulary, space = VOCABULARY.read(job.input.vocabulary), WORD_SPACE.read(job.input.space)
    CONTEXT_WORDS.write(job.output[0], choose_context_words(vocabulary, space))
