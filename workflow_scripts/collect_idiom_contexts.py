from _job import Job, job

from phrasense.corpus.held_out import without_held_out
from phrasense.corpus.shards import read_shard
from phrasense.phrases.collection import collect
from phrasense.run.config.idioms import Collection
from phrasense.run.schemas.idioms import CANDIDATES, PHRASE_LIST, WORD_CONTEXTS
from phrasense.run.schemas.words import CONTEXT_WORDS
from phrasense.words.context_words import ContextWords


@job
def main(job: Job) -> None:
    shard = read_shard(job.input.shard, None, *job.input.duplicates)
    shard = without_held_out(shard, job.input.held_out)
    vocabulary = ContextWords(CONTEXT_WORDS.read(job.input.context_words))
    phrases = [row["phrase"] for row in PHRASE_LIST.rows(job.input.phrases)]
    settings = Collection(**job.params.collection)
    candidates, contexts = collect(phrases, [shard], vocabulary, settings)
    CANDIDATES.write(job.output.candidates, candidates)
    WORD_CONTEXTS.write(job.output.word_contexts, contexts)
