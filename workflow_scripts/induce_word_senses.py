from _job import Job, job

from phrasense.idioms.senses.topics import fit_word_senses
from phrasense.run.config.idioms import Induction
from phrasense.run.schemas.idioms import WORD_CONTEXTS, WORD_SENSES
from phrasense.run.schemas.words import CONTEXT_WORDS
from phrasense.words.context_words import ContextWords


@job
def main(job: Job) -> None:
    vocabulary = ContextWords(CONTEXT_WORDS.read(job.input.context_words))
    contexts = WORD_CONTEXTS.read(job.input.word_contexts)
    settings = Induction(**job.params.induction)
    senses = fit_word_senses(contexts, vocabulary, job.wildcards.priors, settings, job.params.seed)
    WORD_SENSES.write(job.output[0], senses)
