from _job import Job, job

from phrasense.idioms.evaluation.baselines import Baselines
from phrasense.idioms.evaluation.ratings import evaluate_ratings
from phrasense.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.schemas.idioms import PHRASES, RATINGS_GOLD, USAGES, VOCABULARY, WORD_SENSES
from phrasense.words.context_words import Vocabulary


@job
def main(job: Job) -> None:
    vocabulary = Vocabulary(VOCABULARY.read(job.input.vocabulary))
    senses, usages = WORD_SENSES.read(job.input.word_senses), USAGES.read(job.input.usages)
    metrics, tests = evaluate_ratings(
        job.wildcards.gold,
        RATINGS_GOLD.rows(job.input.gold),
        [PHRASES.rows(path) for path in job.input.answers],
        Baselines(vocabulary, senses, usages, job.params.window),
    )
    METRICS.write(job.output.metrics, metrics)
    SIGNIFICANCE.write(job.output.significance, tests)
