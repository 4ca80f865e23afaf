"""Change a finished run's tables, and write its report again."""

import csv

import yaml

from phrasense.run.config.loading import load_config
from phrasense.run.schemas.idioms import JUDGEMENTS, PHRASES
from phrasense.study.report.results import Results


def load_run(folder, monkeypatch):
    monkeypatch.chdir(folder)
    config = load_config(yaml.safe_load((folder / "config.yaml").read_text()))
    sources = sorted(path.parent.name for path in folder.glob("results/corpus/*/source.parquet"))
    return Results(folder, config=config, sources=sources)


def read_tsv(folder, name):
    with (folder / f"results/tables/{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def edit(artifact, path, change):
    """`change` gives a row's new values."""
    artifact.write(path, [row | change(row) for row in artifact.rows(path)])


def plant_idioms(folder, kappas, text="plain"):
    """Replace the idioms: each phrase has a sense and three sentences, which hold `text`."""
    phrases, sentences = [], []
    for phrase, kappa in kappas.items():
        named = {"model": "compositional_lda", "phrase": phrase}
        sense = {"word": None, "share": 1.0, "top_words": [text], "examples": [text]}
        phrases.append(
            named
            | {"origin": "listed", "sentences": 3, "words": [text], "omega": [1.0]}
            | {"kappa": kappa, "low": kappa * 0.9, "high": 0.1 + kappa * 0.9}
            | {"rhat": float("inf"), "ess": 50.0, "senses": [sense]}
        )
        sentences += [
            named | {"sentence": f"{literal} {phrase} {text}", "match": phrase, "literal": literal}
            for literal in (0.9, 0.1, 0.5)
        ]
    PHRASES.write(folder / "results/idioms/phrases.parquet", phrases)
    JUDGEMENTS.write(folder / "results/idioms/sentences.parquet", sentences)
