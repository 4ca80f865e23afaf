from _job import Job, job

from phrasense.idioms.judging import judge_all, judge_alone, log_skipped
from phrasense.idioms.model import Material
from phrasense.run.config.idioms import Sampling
from phrasense.run.schemas.idioms import JUDGEMENTS, USAGE_GOLD
from phrasense.study.idioms.catalogue import MODELS


@job
def main(job: Job) -> None:
    model, sampling = MODELS[job.wildcards.model], Sampling(**job.params.sampling)
    judge = model.build(model, Material(job.input, sampling, job.params.seed))
    pairs = [(row["phrase"], row["sentence"]) for row in USAGE_GOLD.rows(job.input.gold)]
    rows = judge_all(judge, pairs)
    log_skipped(rows, "sentences")
    JUDGEMENTS.write(job.output.together, rows)
    JUDGEMENTS.write(job.output.alone, judge_alone(judge, pairs, job.params.alone))
