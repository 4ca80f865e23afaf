"""A run with the encoder turned off, and one whose download fails."""

import pytest

from phrasense.attributes.selector import AttributeSelector
from phrasense.encoder import MINILM
from phrasense.files.locations import cache_folder
from phrasense.idioms.queries import Idioms
from phrasense.run.config.loading import load_config
from support.workflow import configure, jobs, snakemake


@pytest.mark.parametrize(
    ("given", "name"),
    [(None, MINILM), ("none", None), ("None", None), (False, None), ("a/b", "a/b")],
)
def test_the_setting_survives_being_stored(given, name):
    config = load_config({"encoder": {"model": given}})
    assert config.encoder.name == load_config(config.model_dump()).encoder.name == name


def test_a_run_finishes_without_the_download_and_a_later_one_takes_it_up(
    project, tmp_path, monkeypatch
):
    (cache := tmp_path / "cache").mkdir()
    for folder in cache_folder().iterdir():
        if folder.name != "encoders":
            (cache / folder.name).symlink_to(folder)
    with monkeypatch.context() as offline:
        offline.setenv("PHRASENSE_CACHE", str(cache))
        offline.setenv("HF_HUB_OFFLINE", "1")
        snakemake(project)
    assert "can't be downloaded" in (project / "results/summary.txt").read_text(encoding="utf-8")
    assert Idioms(project).model == "compositional_lda_extended"
    assert AttributeSelector(project).select("fast car").selected == ["SPEED"]

    assert "record_idiom_run" in jobs(snakemake(project, "--dry-run"))
    configure(project, encoder={"model": "none"})
    assert jobs(snakemake(project, "--dry-run")).keys() == {"write_report", "all"}
