"""The tables that queries read."""

from types import SimpleNamespace


def query_tables(wildcards):
    """All that a query reads."""
    models = [model for name in FAMILIES for model in family(name)]
    experiment = SimpleNamespace(gold=QUERIES.gold, subset="all")
    return [*model_inputs(models, **vars(experiment)).values(), *paper_vectors(experiment, seeds=1)]
