from _job import Job, job

from phrasense.config.idioms import Sampling
from phrasense.idioms.catalogue import MODELS
from phrasense.idioms.judging import judge_all, judge_alone, log_skipped
from phrasense.idioms.records import Material
from phrasense.schemas.idioms import JUDGEMENTS, USAGE_GOLD


@job
def main(job: Job) -> None:
    model, sampling = MODELS[job.wildcards.model], Sampling(**job.params.sampling)
    judge = model.build(model, Material(job.input, sampling, job.params.seed, job.params.encoder))
    pairs = [(row["phrase"], row["sentence"]) for row in USAGE_GOLD.rows(job.input.gold)]
    rows = judge_all(judge, pairs)
    log_skipped(rows, "sentences")
    JUDGEMENTS.write(job.output.together, rows)
    JUDGEMENTS.write(job.output.alone, judge_alone(judge, pairs, job.params.alone))
