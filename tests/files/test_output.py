"""No file of a user's is lost to an output."""

import os
import random
import stat
from pathlib import Path

import pytest

from phrasense.cli.main import main
from phrasense.errors import PhrasenseError
from phrasense.files.output import check_output, output_file
from phrasense.files.tables.writing import write_table
from support.formats import workbook


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


def write(name, text):
    with output_file(name) as partial:
        partial.write_text(text)


def test_own_output_is_replaced_until_it_is_edited():
    write("found.html", "first")
    write("found.html", "second")
    assert (os.listdir(), Path("found.html").read_text()) == (["found.html"], "second")
    Path("found.html").write_text("second, corrected")
    with pytest.raises(PhrasenseError, match="has been edited"):
        write("found.html", "third")
    assert Path("found.html").read_text() == "second, corrected"


def test_an_edit_during_the_work_loses_neither_file():
    write("found.csv", "first")
    with pytest.raises(PhrasenseError, match="meanwhile"), output_file("found.csv") as partial:
        partial.write_text("second")
        Path("found.csv").write_text("corrected")
    assert Path("found.csv").read_text() == "corrected"
    assert [spare.read_text() for spare in Path().glob("found-*.csv")] == ["second"]


def test_permissions_and_links_are_kept():
    write("private.csv", "first")
    os.chmod("private.csv", 0o600)
    os.symlink("private.csv", "link.csv")
    write("link.csv", "second")
    assert (Path("link.csv").is_symlink(), Path("private.csv").read_text()) == (True, "second")
    assert stat.S_IMODE(os.stat("private.csv").st_mode) == 0o600


def test_a_place_that_cannot_be_written_is_named_before_the_work():
    Path("notes").write_text("a file, not a folder")
    with pytest.raises(PhrasenseError, match="can't be written in .*notes"):
        check_output("notes/2024/found.csv")


@pytest.mark.slow
def test_no_combination_of_arguments_overwrites_an_input(capsys):
    """Each table would do as any input, and `own.csv` is even an unedited output."""
    header = ["text", "phrase", "sentence", "label", "attribute"]
    rows = [
        ["Hot soup.", "cold feet", "I got cold feet.", "idiomatic", "TEMPERATURE"],
        ["A red car.", "red tape", "Cut the red tape.", "idiomatic", "COLOR"],
    ]
    Path("in").mkdir()
    Path("in/made.csv").write_text("\n".join(map(",".join, [header, *rows])))
    Path("in/book.xlsx").write_bytes(workbook([header, *rows], [["notes"]]))
    write_table(
        "own.csv", dict.fromkeys(header, str), [dict(zip(header, row, strict=True)) for row in rows]
    )
    os.symlink("own.csv", "link.csv")
    os.link("own.csv", "twin.csv")
    spellings = [
        ["in/made.csv", "./in/../in/made.csv"],
        ["in/book.xlsx", os.path.abspath("in/book.xlsx")],
        ["own.csv", "link.csv", "twin.csv", os.path.abspath("own.csv")],
    ]
    options = {
        "annotate": ["", "--inventory", "--phrases", "--attribute-labels", "--idiom-labels"],
        "attributes": ["--input", "--inventory", "--labels"],
        "idioms": ["--input", "--labels"],
    }

    def contents():
        return {path: (path.stat().st_ino, path.read_bytes()) for path in Path().rglob("*.*")}

    before, chance = contents(), random.Random(0)
    for _ in range(150):
        command, names = chance.choice(list(options)), chance.choice(spellings)
        given = {options[command][0]: chance.choice(["in/made.csv", "in/book.xlsx"])}
        option = chance.choice(options[command])
        gathered = ["in", "in/*", "**/*.*"] if not option and "own.csv" not in names else []
        given[option] = chance.choice(names + gathered)
        arguments = [part for pair in given.items() for part in pair if part]
        assert main([command, *arguments, "--output", chance.choice(names)]) == 1
        assert "Name another file" in capsys.readouterr().err
        assert contents() == before
