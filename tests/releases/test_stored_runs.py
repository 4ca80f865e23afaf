"""What a release stored still opens, answers, and is not parsed again.

Each archive holds a small project as the release of that commit ran it: the inputs, the tables,
Snakemake's records, and in answers.json what its queries answered. That of 92913ab lacks the report
and the embeddings of WordNet's phrases, which are large.
"""

import importlib
import json
import pkgutil
import tarfile
from dataclasses import asdict
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from phrasense.attributes.selector import AttributeSelector
from phrasense.cli.main import main
from phrasense.errors import PhrasenseError
from phrasense.idioms.queries import Idioms
from phrasense.run import layout, schemas
from phrasense.run.artifacts import Artifact
from phrasense.run.migrations import RETIRED_MODELS
from phrasense.run.schemas.corpus import PARSES
from support.workflow import configure, dates, snakemake

# Their weights come with phrasense, and have changed.
REFITTED = {"readings", "sentence_classifier", "sentence_classifier_no_encoder"}

# The corpus of 8c07847 has two sentences that 92913ab's tokeniser already cut differently.
RETOKENISED = [
    "at six o'clock the speed of the boat be high .",
    "the color of the old boat be green .",
]


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*.tar.xz")), ids=lambda path: path.name)
def stored(request, tmp_path):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def answers(folder, task):
    models = json.loads((folder / "answers.json").read_text())[task]
    return [each for each in models.items() if each[0] not in {*RETIRED_MODELS[task], *REFITTED}]


def rounded(value):
    return json.loads(
        json.dumps(value), parse_float=lambda text: pytest.approx(float(text), abs=1e-4)
    )


def test_every_table_opens_whole(stored):
    modules = pkgutil.iter_modules(schemas.__path__, "phrasense.run.schemas.")
    declared = [each for m in modules for each in vars(importlib.import_module(m.name)).values()]
    kinds = {each.name: each for each in declared if isinstance(each, Artifact)}
    paths = list(stored.rglob("*.parquet"))
    assert len(paths) > 50
    for path in paths:
        plain = pq.read_table(path)
        table = kinds[plain.schema.metadata[b"phrasense.artifact"].decode()].read(path)
        assert repr(table.select(plain.column_names).to_pydict()) == repr(plain.to_pydict())


def test_attribute_queries_answer_as_they_did(stored):
    for model, before in answers(stored, "attributes"):
        selector = AttributeSelector(stored, model)
        for old in before:
            new = json.loads(json.dumps(asdict(selector.select(old["phrase"], explain=True))))
            assert {key: new[key] for key in old} == rounded(old), model


def test_idiom_queries_answer_as_they_did_and_take_new_phrases(stored):
    pairs = [
        ("cold feet", "After the snow and the frost, she had cold feet with the socks and boots."),
        ("cold feet", "After the wedding and the deal, she had cold feet with the merger."),
    ]
    for model, before in answers(stored, "idioms"):
        idioms = Idioms(stored, model)
        described = idioms.describe([old["phrase"] for old in before])
        assert [{key: new[key] for key in before[0]} for new in described] == rounded(before)
        assert all(0 <= row["literal"] <= 1 for row in idioms.judge(pairs))
    literal, idiomatic = Idioms(stored).judge(pairs)
    assert literal["literal"] > idiomatic["literal"]
    assert Idioms(stored).describe(["have the red wine"])[0]["sentences"] == 30


def test_a_retired_model_names_its_successor(stored):
    with pytest.raises(PhrasenseError, match="Ask for distributional"):
        AttributeSelector(stored, "distributional_no_noun")


def test_the_commands_answer(stored, capsys):
    assert main(["attributes", "-d", str(stored), "--explain", "hot summer"]) == 0
    assert main(["idioms", "-d", str(stored), "--input", str(stored / "usage.tsv")]) == 0
    printed = capsys.readouterr().out
    assert "hot summer: TEMPERATURE" in printed
    assert printed.count("cold feet") >= 20


def test_it_can_be_explored(stored, capsys):
    for command, argument in [("concordance", "cold feet"), ("senses", "wine"), ("words", "size")]:
        assert main([command, "-d", str(stored), argument]) == 0
        assert len(capsys.readouterr().out.splitlines()) > 4
    if (stored / layout.DISCOVERIES).exists():
        assert main(["discover", "-d", str(stored)]) == 0
        assert "with the harvest" in capsys.readouterr().out
    else:
        assert main(["discover", "-d", str(stored)]) == 1
        assert "Run the workflow there again" in capsys.readouterr().err


@pytest.mark.slow
def test_a_new_run_parses_only_the_sentences_whose_tokens_changed(stored):
    before = dates(stored / "results/parses")
    configure(stored, attributes={"semcor": False}, idioms={"discover": 0})
    snakemake(stored, layout.PSEUDO_DOCUMENTS, layout.IDIOM_INPUTS["usages"])
    after = dates(stored / "results/parses")
    assert before.items() <= after.items()
    parsed = [" ".join(row["lemma"]) for row in PARSES.rows(*after.keys() - before.keys())]
    assert sorted(parsed) == (RETOKENISED if (stored / "corpus/notes.txt").exists() else [])
    assert AttributeSelector(stored).select("fast car").selected == ["SPEED"]
