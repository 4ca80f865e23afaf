from _job import Job, job

from phrasense.corpus.shards import read_shard
from phrasense.idioms.discovery.uses import COLUMNS, sample_uses
from phrasense.run.schemas.discovery import SHORTLIST, SHORTLIST_USES
from phrasense.run.schemas.words import CONTEXT_WORDS, VOCABULARY
from phrasense.words.context_words import ContextWords


@job
def main(job: Job) -> None:
    words = VOCABULARY.read(job.input.vocabulary)["word"].to_pylist()
    context_words = ContextWords(CONTEXT_WORDS.read(job.input.context_words))
    shortlist = SHORTLIST.read(job.input.shortlist)
    sentences = read_shard(job.input.shard, COLUMNS, *job.input.duplicates)
    SHORTLIST_USES.write(job.output[0], sample_uses(sentences, shortlist, words, context_words))
