"""The input function of report.smk."""

from types import SimpleNamespace


def experiment_tables(wildcards):
    """What the report reads of each experiment."""
    for gold, subset in EXPERIMENTS:
        names = {"gold": gold, "subset": subset}
        scores = rules.evaluate_attributes.output.attribute_scores
        yield from expand([*rules.define_experiment.output, scores], **names)
        yield from predictions(SimpleNamespace(**names))
        yield from own_answers(GoldSet("attributes", gold, subset))
        yield from paper_vectors(SimpleNamespace(**names))
        for model in paper_models(SimpleNamespace(**names)):
            if "topics" in model and not is_semcor(gold):
                yield from expand(rules.train_controlled_lda.output, **names, **model)
