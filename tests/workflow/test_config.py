import runpy

import pytest
import yaml

from phrasense.errors import PhrasenseError
from phrasense.run.config.loading import Config, load_config
from support.workflow import CHECKOUT, snakemake


def test_the_shipped_config_states_the_defaults():
    shipped = load_config(yaml.safe_load((CHECKOUT / "config.yaml").read_bytes()))
    assert shipped.model_dump() == Config().model_dump()


def test_the_manual_has_the_present_keys_and_schemas():
    for page, text in runpy.run_path(CHECKOUT / "docs/reference.py")["pages"]().items():
        assert page.read_text(encoding="utf-8") == text, "run python docs/reference.py"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"corpus": {"path": "x"}}, "corpus.path: no such key. Did you mean paths?"),
        ({"attributes": {"topic_sweep": [10, 0]}}, "attributes.topic_sweep.1: .*it is 0"),
        ({"attributes": {"seeds": True}}, "attributes.seeds: a number is needed"),
        ({"attributes": {"inventory": "none.tsv"}}, "attributes.inventory: there is no file"),
        ({"parser": "stanza"}, "parser: needs keys under it"),
        ({"preset": "bnc"}, "needs corpus.paths"),
    ],
)
def test_a_mistake_is_named(config, message):
    with pytest.raises(PhrasenseError, match=message):
        load_config(config)


@pytest.mark.parametrize(
    ("preset", "parser"), [("pukwac", "spacy"), ("ukwac", "stanza"), ("bnc", "stanza")]
)
def test_a_preset_needs_only_a_path_and_yields_to_the_user(preset, parser):
    given = {"preset": preset, "corpus": {"paths": "mine"}}
    config = load_config(given)
    assert (config.corpus.format, config.parser.name) == (preset, parser)
    assert load_config(given | {"parser": {"name": "spacy"}}).parser.name == "spacy"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("atributes: {seeds: 2}", "atributes: no such key"),
        ("corpus: {paths: '*.gz'}", "*.gz matches nothing"),
        ("seed: 1\ncorpus:\n\tpaths: x", "config.yaml, line 3"),
        ("corpus: {paths: a}\nseed: 1\ncorpus: {format: text}", "config.yaml, line 3"),
    ],
)
def test_a_bad_config_stops_the_run_before_any_work(text, message, tmp_path):
    (tmp_path / "config.yaml").write_text(text)
    printed = snakemake(tmp_path, succeeds=False)
    assert message in printed
    assert "Traceback" not in printed
    assert not (tmp_path / "results").exists()
