from _job import Job, job

from phrasense.run.schemas import attributes as tables
from phrasense.run.schemas.evaluation import METRICS, SIGNIFICANCE
from phrasense.study.attributes.evaluation.scoring import evaluate
from phrasense.study.attributes.evaluation.slices import rarer_readings, slices
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.extraction.counts import count_matrix
from phrasense.study.attributes.gold.experiments import comes_from_glosses


@job
def main(job: Job) -> None:
    attributes = tables.ATTRIBUTES.rows(job.input.attributes)
    phrases = tables.GOLD_PHRASES.rows(job.input.phrases)
    patterns = WordVectors(tables.VECTORS.read(job.input.pattern_vectors), len(attributes))
    names = [attribute["name"] for attribute in attributes]
    masks = slices(phrases, patterns)
    if job.input.semcor:
        masks["rarer"] = rarer_readings(phrases, tables.GOLD_PHRASES.rows(job.input.semcor), names)
    result = evaluate(
        {"gold": job.wildcards.gold, "subset": job.wildcards.subset},
        phrases,
        tables.PREDICTIONS.rows(*job.input.predictions),
        masks,
        names,
        count_matrix(tables.PSEUDO_DOCUMENTS.read(job.input.counts), attributes, "path"),
        tables.ADJECTIVE_LINKS.rows(job.input.links),
        comes_from_glosses(phrases, tables.GLOSS_PHRASES.rows(job.input.gloss_phrases)),
    )
    METRICS.write(job.output.metrics, result.metrics)
    SIGNIFICANCE.write(job.output.significance, result.significance)
    tables.ATTRIBUTE_SCORES.write(job.output.attribute_scores, result.attribute_scores)
