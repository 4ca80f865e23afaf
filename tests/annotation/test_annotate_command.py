"""`phrasense annotate`: its outputs, its counts, and the workflow's target."""

import csv
import io
import json
from html.parser import HTMLParser

import openpyxl
import pyarrow.parquet as pq
import pytest
from scipy import stats

from phrasense.cli.main import main
from phrasense.run.schemas.annotations import ANNOTATIONS
from phrasense.run.schemas.corpus import PARSES
from support.workflow import configure, dates, jobs, snakemake

REVIEWS = [
    ["id", "Product", "kind", "text"],
    ["1", "kettle", "=1+1", "The kettle is heavy. It has a heavy lid."],
    ["2", "kettle", "<script>x</script>", "The kettle is not heavy & 1 < 2."],
    ["3", "kettle", "c", "It boils water."],
    ["4", "lamp", "d", "=A red lamp costs an arm and a leg."],
]


@pytest.fixture
def annotate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with open("reviews.csv", "w", newline="") as file:
        csv.writer(file).writerows(REVIEWS)

    def annotate(*arguments, status=0):
        assert main(["annotate", *arguments]) == status
        printed = capsys.readouterr()
        if "--json" in arguments:
            return list(map(json.loads, printed.out.splitlines()))
        return printed.err if status else printed.out

    return annotate


def test_json_has_the_documented_keys(annotate):
    *adjectives, idiom = annotate("--json", "reviews.csv")
    shared = {"document", "start", "end", "text", "sentence", "kind", "columns"}
    assert adjectives[0].keys() == shared | {
        "adjective",
        "noun",
        "negated",
        "attribute",
        "confidence",
        "target",
        "asserted",
        "figurative",
    }
    assert idiom.keys() == shared | {"phrase", "literal", "meaning"}
    assert [(row["document"], row["attribute"], row["negated"]) for row in adjectives] == [
        *[("1", "WEIGHT", False)] * 2,
        ("2", "WEIGHT", True),
        ("4", "COLOR", False),
    ]
    assert idiom["columns"] == {"Product": "lamp", "kind": "d"}


def test_the_plain_view_of_stdin(annotate, monkeypatch):
    typed = b"The tea was not hot.\x1b[2J We left. That exam was a piece of cake."
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    printed = annotate("-")
    assert "not hot tea: TEMPERATURE" in printed
    assert "piece of cake: idiom" in printed
    assert printed.replace("\n", "").isprintable()


def test_every_table_has_the_same_findings_and_the_users_columns(annotate):
    expected = annotate("--json", "reviews.csv")
    for suffix in ("csv", "xlsx", "parquet", "jsonl"):
        annotate("reviews.csv", "--output", f"out.{suffix}")
    with open("out.jsonl") as lines, open("out.csv", newline="", encoding="utf-8-sig") as cells:
        assert list(map(json.loads, lines)) == expected
        written = list(csv.DictReader(cells))
    stored = pq.read_table("out.parquet").to_pylist()
    for row, found in zip(stored, expected, strict=True):
        own = found.pop("columns")
        assert found.items() <= row.items()
        assert (row["Product"], row["input_kind"]) == (own["Product"], own["kind"])
    assert (written[0]["input_kind"], written[-1]["sentence"][:2]) == ("'=1+1", "'=")
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert [row[1] for row in sheet.values] == [
        "input_kind",
        *(row["input_kind"] for row in stored),
    ]
    assert "f" not in {cell.data_type for row in sheet for cell in row}


def test_records_with_unlike_columns_share_one_table(annotate, tmp_path):
    records = [{"text": "A red car.", "n": 1}, {"text": "A red car.", "n": 2.5, "tags": ["a", "b"]}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    annotate("in.jsonl", "--output", "out.parquet")
    assert pq.read_table("out.parquet", columns=["n", "tags"]).to_pydict() == {
        "n": [1.0, 2.5],
        "tags": [None, "a; b"],
    }


def test_counts_by_a_column_have_the_textbook_intervals(annotate):
    weight, colour, idiom = annotate("--json", "--by", "product", "reviews.csv")
    counted = ("product", "name", "count", "negated", "documents", "of_documents")
    assert [weight[key] for key in counted] == ["kettle", "WEIGHT", 3, 1, 2, 3]
    assert [(row["product"], row["kind"]) for row in (colour, idiom)] == [
        ("lamp", "attribute"),
        ("lamp", "idiom"),
    ]
    assert (weight["share_low"], weight["share_high"]) == pytest.approx((0.2077, 0.9385), abs=1e-4)
    words = 9 + 7 + 3
    assert weight["rate"] == pytest.approx(3 / words * 10_000)
    assert weight["rate_low"] == 0  # One resample in 27 has only the document without a use.
    assert stats.poisson.cdf(3, weight["rate_high"] * words / 10_000) == pytest.approx(0.025)
    assert "2 of 3" in annotate("--by", "product", "reviews.csv")


def test_the_page_shows_the_users_text_as_text(annotate, tmp_path):
    annotate("--by", "kind", "--output", "page.html", "reviews.csv")
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed((tmp_path / "page.html").read_text(encoding="utf-8"))
    shown = " ".join("".join(texts).split())
    assert all(row[3] in shown and row[2] in shown for row in REVIEWS[1:])
    assert [own.get("id") for tag, own in tags if tag == "script"] == ["data-counts", None]
    assert not [tag for tag, own in tags if own.keys() & {"src", "href"}]
    marks = [own["class"].split()[0] for tag, own in tags if tag == "mark"]
    assert marks == ["adjective"] * 4 + ["idiomatic"]
    assert "without the encoder" not in shown


def test_the_page_and_the_tables_say_when_the_encoder_is_off(annotate, tmp_path):
    (tmp_path / "config.yaml").write_text("encoder: {model: none}")
    for name, *more in (["page.html"], ["found.csv"], ["counts.csv", "--by", "product"]):
        annotate("reviews.csv", "--output", name, *more)
        assert "without the encoder" in (tmp_path / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nothing.txt"], "is not a file"),
        (["--by", "brand", "reviews.csv"], "Count by one of Product, kind, document, file"),
        (["--text-column", "review", "reviews.csv"], "review"),
        (["--output", "out.doc", "reviews.csv"], ".xlsx"),
        (["--output", "reviews.csv", "reviews.csv"], "also an input"),
        (["-d", "nowhere", "reviews.csv"], "no finished run"),
    ],
)
def test_mistakes_name_the_fix(annotate, arguments, message):
    assert message in annotate(*arguments, status=1)


def test_the_target_annotates_each_shard_and_reuses_the_stored_parses(project):
    (project / "own.txt").write_text("find a car\n")
    configure(project, annotation={"phrases": "own.txt"})
    before = dates(project / "results/parses")
    shard = next(project.glob("results/corpus/attributes-*")).name
    assert jobs(snakemake(project, "annotate", "--dry-run"))["annotate_shard"] == 3
    snakemake(project, target := f"results/annotations/{shard}/00000.parquet")
    after = dates(project / "results/parses")
    # The annotator shows the parser a common adjective in place of a rare one, such as *hefty*.
    parsed = PARSES.rows(*after.keys() - before.keys())
    assert before.items() <= after.items() and all("expensive" in row["lemma"] for row in parsed)

    rows = ANNOTATIONS.rows(project / target)
    assert all(row["sentence"][row["start"] : row["end"]] == row["text"] for row in rows)
    assert len(rows) > 700
    assert {row["document"] for row in rows} == {"corpus/attributes.txt:1"}
    found = {(row["text"], row["phrase"] or row["attribute"]) for row in rows}
    assert {("found a car", "find a car"), ("big", "SIZE")} <= found
