"""The input and params functions of the idiom rules."""

from types import SimpleNamespace


def idiom_settings(section):
    return CONFIG.idioms.model_dump(include=set(section.model_fields))


def idiom_gold(wildcards):
    return getattr(CONFIG.idioms, wildcards.kind)[wildcards.gold]


def idiom_gold_files(kind):
    names = list(getattr(CONFIG.idioms, kind))
    return expand("results/idioms/gold/{kind}/{gold}.parquet", kind=kind, gold=names)


def every_parser_download(wildcards):
    return sorted({file for s in SOURCES for file in parser_download(SimpleNamespace(source=s))})


def idiom_model_files(wildcards):
    priors = "paper" if wildcards.model == "compositional_lda_paper" else "grounded"
    return {
        "vocabulary": "results/idioms/vocabulary.parquet",
        "background": "results/idioms/background.parquet",
        "usages": "results/idioms/usages.parquet",
        "word_senses": f"results/idioms/word_senses/{priors}.parquet",
        "encoder": ENCODER_DOWNLOAD if wildcards.model == "encoder" else [],
    }


def for_each_idiom_model(name):
    return [f"results/idioms/models/{model}/{name}.parquet" for model in IDIOM_MODELS]


def idiom_environment(wildcards):
    return EXTRAS_ENVIRONMENT if wildcards.model == "encoder" else ENVIRONMENT
