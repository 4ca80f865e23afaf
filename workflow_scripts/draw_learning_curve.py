from _job import Job, job

from phrasense.corpus.arrays import lengths_of
from phrasense.corpus.shards import read_shard
from phrasense.files.tables.writing import write_table
from phrasense.run.config.attributes import AttributeSettings
from phrasense.run.schemas.attributes import ATTRIBUTES, GOLD_PHRASES, LEARNING_CURVE, CurvePoint
from phrasense.study.attributes.evaluation.learning_curve import learning_curve


@job
def main(job: Job) -> None:
    sizes = (int(lengths_of(read_shard(s, ["form"])["form"]).sum()) for s in job.input.shards)
    points = learning_curve(
        list(zip(job.input.counts, sizes, strict=True)),
        ATTRIBUTES.rows(job.input.attributes),
        GOLD_PHRASES.rows(job.input.semcor),
        AttributeSettings(**job.params.settings),
        job.params.seed,
    )
    table = LEARNING_CURVE.table(points)
    LEARNING_CURVE.write(job.output.table, table)
    write_table(job.output.text, CurvePoint.__annotations__, table.to_pylist())
