"""The input and params functions of the idiom rules."""

from types import SimpleNamespace


def idiom_settings(section):
    return CONFIG.idioms.model_dump(include=set(section.model_fields))


def idiom_gold(wildcards):
    return CONFIG.idioms.tables(wildcards.kind)[wildcards.gold]


def idiom_gold_files(kind):
    names = list(CONFIG.idioms.tables(kind))
    return expand(layout.IDIOM_GOLD, kind=kind, gold=names)


def every_parser_download(wildcards):
    return sorted({file for s in SOURCES for file in parser_download(SimpleNamespace(source=s))})


def idiom_files(model):
    """What the model's record asks for, by name."""
    return {name: layout.IDIOM_INPUTS[name].format(priors=model.priors) for name in model.inputs}


def idiom_model_files(wildcards):
    model = IDIOM_MODELS[wildcards.model]
    download = {"encoder": ancient(ENCODER_DOWNLOAD)} if model.needs_encoder else {}
    return idiom_files(model) | download


def baseline_files(wildcards):
    return idiom_files(IDIOM_MODELS["compositional_lda"])


def idiom_model_code(script):
    """A digest of the script, the model's code and its shipped files."""

    def digest(wildcards):
        model = IDIOM_MODELS[wildcards.model]
        return code(script, model.source) + contents(*model.resources)

    return digest


def other_idiom_labels():
    """Queries read config.yaml themselves, so the run keeps only labels from another config."""
    labels = CONFIG.idioms.labels
    return labels.model_dump() if labels and not Run(Path()).choices.idiom_labels else None


def for_each_idiom_model(place):
    """The place for each model of which the run makes such a table."""
    is_usage = place in (layout.MODEL_USAGE, layout.MODEL_USAGE_ALONE)
    return expand(place, model=JUDGED_MODELS if is_usage else DESCRIBED_MODELS, allow_missing=True)


def of_kind(place, kind):
    """The place for gold tables of one kind, usage or ratings."""
    return place.replace("{kind}", kind)
