"""`discover`, `concordance` and `senses` on the small project, whose answers are planted."""

import csv
import gzip
import json

import pytest

from phrasense.cli.main import main
from phrasense.errors import PhrasenseError
from phrasense.idioms.concordance import concordance
from phrasense.idioms.discovery.queries import discover, is_listed
from phrasense.idioms.queries import Idioms
from phrasense.idioms.word_queries import senses
from phrasense.run.schemas.idioms import PHRASE_LIST
from support.small_project import DOUBT, FEET
from support.workflow import dates


def printed(capsys, command, folder, *arguments):
    assert main([command, "-d", str(folder), *arguments]) == 0
    return capsys.readouterr().out.splitlines()


def stories(folder):
    return gzip.decompress((folder / "corpus/stories.txt.gz").read_bytes()).decode().split("\n\n")


def test_discoveries_have_a_kappa_and_leave_the_run_alone(project, capsys):
    before = dates(project)
    rows = list(map(json.loads, printed(capsys, "discover", project, "--top", "4", "--json")))
    assert [list(row) for row in rows] == [
        ["phrase", "frequency", "kappa", "listed", "example"]
    ] * 4
    assert all(0 < row["kappa"] < 1 for row in rows)
    assert dates(project) == before


def test_the_discoveries_of_a_part_are_counted_in_it(finished_run):
    text = (finished_run / "corpus/attributes.txt").read_text()
    found = discover(finished_run, 3, where={"file": "*attributes.txt"})
    assert len(found) == 3
    for row in found:
        assert row["example"] in text
        uses = concordance(finished_run, row["phrase"])
        assert row["frequency"] == sum(use["source"].endswith("attributes.txt") for use in uses)


def test_the_first_discoveries_join_the_runs_phrases(finished_run, capsys):
    own = {
        row["phrase"]
        for row in PHRASE_LIST.rows(finished_run / "results/idioms/phrase_list.parquet")
    }
    first = [row["phrase"] for row in discover(finished_run, 2)]
    assert own >= set(first)
    assert printed(capsys, "discover", finished_run, "--top", "2")[2].startswith(first[1])


def test_listed_allows_for_another_citation():
    assert all(map(is_listed, ["spill the beans", "bear the brunt of", "lose one's temper"]))
    assert not any(map(is_listed, ["stir the soup", "cigarette lighter", "in the middle of"]))


def test_a_concordance_has_every_use_with_its_source(finished_run):
    lines = list(concordance(finished_run, "Her Feet"))
    assert [line["sentence"] for line in lines] == [
        s for s in stories(finished_run) if "her feet" in s
    ]
    assert len(lines) == 300
    for line in lines:
        assert line["match"] == line["sentence"][line["start"] : line["end"]] == "her feet"
        assert line["source"].endswith("stories.txt.gz")
        assert line["document"].startswith(line["source"])


def test_a_concordance_is_sorted_and_written(finished_run, capsys, tmp_path):
    asked = "concordance", finished_run, "cold feet", "--sort", "idiomatic"
    lines = list(map(json.loads, printed(capsys, *asked, "--json")))
    values = [line["literal"] for line in lines]
    assert values == sorted(values)
    assert any(word in lines[0]["sentence"] for word in DOUBT.split())
    verdicts = Idioms(finished_run).judge(("cold feet", line["sentence"]) for line in lines)
    assert values == pytest.approx([verdict["literal"] for verdict in verdicts])
    assert all("[cold feet]" in line for line in printed(capsys, *asked))
    assert not printed(capsys, *asked, "--output", str(tmp_path / "uses.csv"))
    with open(tmp_path / "uses.csv", encoding="utf-8-sig") as file:
        assert [row["id"] for row in csv.DictReader(file)] == [line["id"] for line in lines]


def test_an_absent_phrase_has_no_lines(finished_run):
    assert not list(concordance(finished_run, "white elephant"))


def test_senses_of_a_word_outside_the_runs_phrases(finished_run, capsys):
    found = senses(finished_run, "Socks")
    own = [sentence for sentence in stories(finished_run) if "socks" in sentence]
    assert {(sense["word"], sense["frequency"]) for sense in found} == {("sock", len(own))}
    assert sum(sense["share"] for sense in found) == pytest.approx(1)
    assert set(found[0]["top_words"]) & set(FEET.split())
    assert set(found[0]["examples"]) <= set(own)
    assert list(map(json.loads, printed(capsys, "senses", finished_run, "sock", "--json"))) == found
    assert printed(capsys, "senses", finished_run, "sock")[0] == f"sock: {len(own)} uses"


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda run: senses(run, "slipers"), "in 0 sentences.*Did you mean slippers"),
        (lambda run: senses(run, "cold feet"), "not one word"),
        (lambda run: concordance(run, "cold ADV"), "ADV is no slot"),
        (lambda run: discover(run, 0), "1 or more"),
        (lambda run: discover(run / "corpus"), "Run the workflow"),
    ],
)
def test_a_mistake_is_named(finished_run, ask, message):
    with pytest.raises(PhrasenseError, match=message):
        ask(finished_run)
