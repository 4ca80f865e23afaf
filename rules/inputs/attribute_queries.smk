"""The tables that queries read."""

from types import SimpleNamespace


def query_tables(wildcards):
    """All that a query reads."""
    models = [model for name in FAMILIES for model in family(name)]
    experiment = SimpleNamespace(gold=QUERIES.gold, subset="all")
    return [*model_inputs(models, **vars(experiment)).values(), *paper_vectors(experiment, seeds=1)]


def development_predictions(wildcards):
    gold, subset = QUERIES.scored_on
    return predictions(SimpleNamespace(gold=gold, subset=subset))


def recorded_labels():
    """Queries read config.yaml for themselves, so only labels that were set elsewhere are kept."""
    in_config_yaml = Run(Path()).choices.attribute_labels
    return None if in_config_yaml else CONFIG.attributes.labels
