from _job import Job, job

from phrasense.idioms.discovery.sequences import add_up
from phrasense.idioms.discovery.shortlist import shortlist
from phrasense.run.schemas.discovery import SEQUENCES, SHORTLIST
from phrasense.run.schemas.words import CONTEXT_WORDS, VOCABULARY, WORD_SPACE
from phrasense.words.context_words import ContextWords
from phrasense.words.space import word_vectors


@job
def main(job: Job) -> None:
    sequences = add_up(map(SEQUENCES.read, job.input.sequences))
    vocabulary = VOCABULARY.read(job.input.vocabulary)
    context_words = ContextWords(CONTEXT_WORDS.read(job.input.context_words))
    vectors = word_vectors(WORD_SPACE.read(job.input.space, ["vector"])["vector"])
    SHORTLIST.write(job.output[0], shortlist(sequences, vocabulary, context_words, vectors))
