"""`words` on the small project, whose adjectives and nouns are planted."""

import json

import pytest

from phrasense.attributes.typical_words import words
from phrasense.cli.main import main
from phrasense.errors import PhrasenseError
from support.small_project import ATTRIBUTES


@pytest.mark.parametrize("name", ["COLOR", "color", " Colour ", "colours", "hue"])
def test_the_planted_words_are_found_by_any_name(finished_run, name):
    found = words(finished_run, name, top=5)
    # *Red wine* is about colour too, though no sentence says so.
    assert [(row["word"], row["count"]) for row in found if not row["paths"]] == [("wine", 30)]
    found = [row for row in found if row["paths"]]
    sentences = (finished_run / "corpus/attributes.txt").read_text().split("\n\n")
    for role, planted in zip(("adjective", "noun"), ATTRIBUTES["color"], strict=True):
        assert {row["word"] for row in found if row["role"] == role} == set(planted.split())
    for row in found:
        own = [text for text in sentences if {row["word"], "color"} <= set(text[:-1].split())]
        assert row["attribute"] == "COLOR"
        assert row["example"] in own or row["pairs"] > row["paths"]
        assert len(own) / 2 < row["paths"] <= len(own)


def test_a_near_miss_is_named(finished_run):
    with pytest.raises(PhrasenseError, match="Did you mean TEMPERATURE"):
        words(finished_run, "temprature")


def test_the_command(finished_run, capsys, caplog):
    command = ["words", "-d", str(finished_run)]
    assert main([*command, "--json", "speed"]) == 0
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == words(
        finished_run, "speed"
    )
    assert main([*command, "speed"]) == 0
    assert "SPEED: nouns" in capsys.readouterr().out
    assert main([*command, "taste"]) == 0
    assert "joins no adjective or noun" in caplog.text
