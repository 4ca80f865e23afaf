from _job import Job, job

from phrasense.idioms.background import sample_background
from phrasense.run.schemas.corpus import SOURCE
from phrasense.run.schemas.idioms import BACKGROUND
from phrasense.run.schemas.words import CONTEXT_WORDS
from phrasense.words.context_words import ContextWords


@job
def main(job: Job) -> None:
    duplicates = next(iter(job.input.duplicates), None)
    vocabulary = ContextWords(CONTEXT_WORDS.read(job.input.context_words))
    files = SOURCE.rows(*(f"{folder}/source.parquet" for folder in job.params.sources))
    tokens = sum(file["tokens"] for file in files)
    table = sample_background(job.input.shards, duplicates, vocabulary, job.params.window, tokens)
    BACKGROUND.write(job.output[0], table)
