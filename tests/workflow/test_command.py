import pytest

from phrasense.cli.main import main
from support.formats import FORMS, SAMPLES, read_file


@pytest.mark.parametrize("name", SAMPLES)
def test_inspect_prints_conllu_that_reads_back(name, tmp_path, capsys):
    (tmp_path / "sample").write_bytes(SAMPLES[name])
    assert main(["inspect", str(tmp_path / "sample"), "--format", name]) == 0
    (tmp_path / "printed").write_text(capsys.readouterr().out, encoding="utf-8")
    sentences, skipped = read_file(tmp_path / "printed", format="conllu")
    assert ([sentence["form"] for sentence in sentences], skipped) == (FORMS, [])
    if name in ("pukwac", "conllu"):
        assert sentences[0]["relation"] == ["det", "nsubj", "cop", "root", "punct"]


def test_inspect_names_a_missing_file(capsys):
    assert main(["inspect", "absent.txt"]) == 1
    assert "absent.txt can't be read" in capsys.readouterr().err


def test_init_writes_a_config_and_overwrites_none(tmp_path, capsys):
    assert main(["init", "-d", str(tmp_path / "new")]) == 0
    config = tmp_path / "new/config.yaml"
    assert "# preset:" in config.read_text()
    config.write_text("seed: 7")
    assert main(["init", "-d", str(tmp_path / "new")]) == 1
    assert config.read_text() == "seed: 7"
    assert "exists already" in capsys.readouterr().err
