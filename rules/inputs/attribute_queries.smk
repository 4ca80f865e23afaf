"""The tables that queries read."""

from types import SimpleNamespace


def query_tables(wildcards):
    """All that a query reads."""
    tables = CORPUS_MODEL_TABLES + list(rules.encode_experiment.output) * bool(ENCODER)
    experiment = SimpleNamespace(gold=QUERIES.gold, subset="all")
    return expand(tables, **vars(experiment)) + paper_vectors(experiment, seeds=1)
