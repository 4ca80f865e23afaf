"""`phrasense opinions`: its outputs, and the guide that describes it."""

import json
import re
import shlex
import shutil

import openpyxl
import pytest

from phrasense.attributes.inventory import read_inventory
from phrasense.cli.main import main
from phrasense.files.locations import ROOT

USUAL = "--inventory aspects.csv reviews.csv"


@pytest.fixture
def opinions(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(ROOT / "docs/examples", tmp_path / "examples"))

    def opinions(arguments, status=0):
        assert main(["opinions", *shlex.split(arguments)]) == status
        printed = capsys.readouterr()
        if "--json" in arguments:
            return list(map(json.loads, printed.out.splitlines()))
        return printed.out + printed.err

    return opinions


@pytest.mark.slow
def test_the_guide_runs_as_written(opinions):
    guide = (ROOT / "docs/reviews.md").read_text(encoding="utf-8")
    printed, commands = "", 0
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", guide, re.DOTALL | re.MULTILINE):
        if language == "sh":
            lines = block.splitlines()
            printed = "".join(opinions(each.removeprefix("phrasense opinions")) for each in lines)
            commands += len(lines)
        elif language == "python":
            exec(block, {})
        else:
            for line in set(block.splitlines()) - {"…"}:
                assert " ".join(line.split()) in " ".join(printed.split())
    assert commands > 5


def test_json_has_the_documented_keys(opinions):
    first = opinions(f"--json {USUAL}")[0]
    keys = "document start end text sentence target attribute polarity confidence columns"
    assert list(first) == keys.split()
    assert (first["document"], first["columns"]["product"]) == ("1", "Lark")


def test_counts_agree_with_the_opinions(opinions):
    found = opinions(f"--json {USUAL}")
    counts = opinions(f"--json --by product {USUAL}")
    assert len(counts) == 2 * 9
    for count in counts:
        complaining = {
            each["document"]
            for each in found
            if (each["columns"]["product"], each["attribute"] or "(other)", each["polarity"])
            == (count["product"], count["attribute"], "negative")
        }
        assert count["complaints"] == len(complaining)


def test_the_workbook_has_summary_opinions_and_method(opinions):
    opinions(f"--by product --output all.xlsx {USUAL}")
    book = openpyxl.load_workbook("all.xlsx")
    assert book.sheetnames[:4] == ["summary", "differences", "opinions", "method"]
    assert book["opinions"].max_row == 1 + len(opinions(f"--json {USUAL}"))


def test_a_corrected_workbook_is_taken_back(opinions):
    opinions(f"--check 8 --output check.xlsx {USUAL}")
    book = openpyxl.load_workbook("check.xlsx")
    assert len(book.active.data_validations.dataValidation) == 2
    header, *rows = book.active.rows
    assert len({row[0].value for row in rows}) == 8
    cells = dict(zip((cell.value for cell in header), rows[0], strict=True))
    cells["attribute"].value, cells["polarity"].value = "LOOKS", "neutral"
    book.save("check.xlsx")
    found = opinions(f"--json --labels check.xlsx {USUAL}")
    answers = [(each["sentence"], each["attribute"], each["polarity"]) for each in found]
    assert (cells["sentence"].value, "LOOKS", "neutral") in answers
    again = opinions(f"--json --check 8 --labels check.xlsx {USUAL}")
    assert {each["sentence"] for each in again}.isdisjoint(row[0].value for row in rows)


def test_a_suggested_inventory_can_be_given_back(opinions):
    opinions("--suggest --output draft.csv reviews.csv")
    draft = read_inventory("draft.csv")
    assert {"sound", "battery", "hinge"} <= {noun for each in draft.values() for noun in each.nouns}
    found = opinions("--json --inventory draft.csv reviews.csv")
    assert {each["attribute"] for each in found} - {None} == set(draft)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--by brand", "no column 'brand'"),
        ("--by product:month", "has no dates"),
        ("--output out.doc", ".html"),
        ("--output reviews.csv", "also an input"),
        ("--check 0", "number of sentences"),
        ("--suggest --by product", "Choose one"),
        ("--labels aspects.csv", "sentence"),
    ],
)
def test_a_slip_is_explained(opinions, arguments, message):
    assert message in opinions(f"{arguments} reviews.csv", status=1)
