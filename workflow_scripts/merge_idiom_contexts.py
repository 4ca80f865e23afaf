from _job import Job, job

from phrasense.phrases.collection import merge
from phrasense.run.config.idioms import Collection
from phrasense.run.schemas.idioms import CANDIDATES, PHRASE_LIST, WORD_CONTEXTS


@job
def main(job: Job) -> None:
    phrases = [row["phrase"] for row in PHRASE_LIST.rows(job.input.phrases)]
    parts = zip(
        map(CANDIDATES.read, job.input.candidates),
        map(WORD_CONTEXTS.read, job.input.word_contexts),
        strict=True,
    )
    candidates, contexts = merge(phrases, parts, Collection(**job.params.collection))
    CANDIDATES.write(job.output.candidates, candidates)
    WORD_CONTEXTS.write(job.output.word_contexts, contexts)
