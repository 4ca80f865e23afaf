from _job import Job, job

from phrasense.corpus.shards import read_shard
from phrasense.idioms.discovery.uses import COLUMNS, sample_uses
from phrasense.schemas.discovery import SHORTLIST, SHORTLIST_USES
from phrasense.schemas.words import CONTEXT_WORDS, VOCABULARY
from phrasense.words.context_words import ContextWords


@job
def main(job: Job) -> None:
    words = VOCABULARY.read(job.input.vocabulary)["word"].to_pylist()
    context_words = ContextWords(CONTEXT_WORDS.read(job.input.context_words))
    shortlist = SHORTLIST.read(job.input.shortlist)
    with SHORTLIST_USES.writer(job.output[0]) as writer:
        for shard in job.input.shards:
            sentences = read_shard(shard, COLUMNS, *job.input.duplicates)
            writer.write_table(sample_uses(sentences, shortlist, words, context_words))
