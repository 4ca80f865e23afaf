"""A run with the encoder turned off, and one whose download fails."""

import pytest

from phrasense.attributes.selector import AttributeSelector
from phrasense.encoder import MINILM
from phrasense.files.locations import cache_folder
from phrasense.idioms.queries import Idioms
from phrasense.run import layout
from phrasense.run.config.loading import load_config
from support.workflow import configure, jobs, snakemake


@pytest.mark.parametrize(
    ("given", "name"),
    [(None, MINILM), ("none", None), ("None", None), (False, None), ("a/b", "a/b")],
)
def test_the_setting_survives_being_stored(given, name):
    config = load_config({"encoder": {"model": given}})
    assert config.encoder.name == load_config(config.model_dump()).encoder.name == name


def test_a_run_stops_without_the_download_and_goes_on_once_the_encoder_is_off(
    project, tmp_path, monkeypatch
):
    (cache := tmp_path / "cache").mkdir()
    for folder in cache_folder().iterdir():
        if folder.name != "encoders":
            (cache / folder.name).symlink_to(folder)
    monkeypatch.setenv("PHRASENSE_CACHE", str(cache))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    (project / layout.DOWNLOADED.format("encoder")).unlink()
    printed = snakemake(project, "download_encoder", succeeds=False)
    assert "`encoder: {model: none}`" in printed
    configure(project, encoder={"model": "none"})
    planned = jobs(snakemake(project, "--dry-run"))
    assert planned["write_report"] == 1
    assert not planned.keys() & {"download_encoder", "encode_experiment"}
    snakemake(project, layout.PUBLICATION.format(tasks="idioms"))
    assert Idioms(project).model == "compositional_lda_extended"
    assert AttributeSelector(project).select("fast car").selected == ["SPEED"]
