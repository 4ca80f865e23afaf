"""Queries of a run that has only an index."""

import json
import math
import random
import re
import subprocess
import sys
from collections import Counter

import pytest
from playwright.sync_api import expect

from phrasense.attributes.typical_words import words
from phrasense.cli.main import main
from phrasense.errors import PhrasenseError
from phrasense.idioms.concordance import concordance, count_uses
from support.browser import MARKUP, PHONE, fits_its_window
from support.indexed import indexed_records

NOUNS = {"night": "night", "nights": "night", "children": "child", "river": "river"}
ENDS = ["was cold", "broke the ice", "saw the {adjective} {noun}", "liked a {adjective} {noun} too"]
TEXTS = {
    "Ann": "She drank the cold water. A cold wind blew over the frozen lake. The soup was cold. "
    "He told a joke to break the ice. They shot the guard in cold blood. The Cold War ended.",
    "Bob": "The ship broke the thick ice on the frozen river. At last the ice was broken. "
    "She broke some ice with a hammer. We swam in cold waters <!-- &amp;c. again.",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    records = [{"id": name + MARKUP, "text": text, "author": name} for name, text in TEXTS.items()]
    return indexed_records(tmp_path_factory.mktemp("run"), records)


def random_records(seed):
    rng = random.Random(seed)

    def sentence(author):
        adjective = rng.choices(["cold", "dark"], [1 + 3 * (author == "b"), 2])[0]
        end = rng.choice(ENDS).format(adjective=adjective, noun=rng.choice(list(NOUNS)))
        return f"{rng.choice(['He', 'She', 'The man'])} {end}."

    return [
        {"author": author, "text": " ".join(sentence(author) for _ in range(rng.randint(1, 30)))}
        for author in rng.choices("ab", k=60)
    ]


def uses(folder, query, **options):
    rows = count_uses(folder, query, judge=False, **options)
    return {row["form"]: row["uses"] for row in rows}


@pytest.mark.parametrize("seed", range(3))
def test_counts_agree_with_a_plain_scan(tmp_path, seed):
    records = random_records(seed)
    indexed_records(tmp_path, records, shard_tokens=random.Random(seed).choice([700, 2_500]))
    text = " ".join(record["text"] for record in records)
    pairs = re.findall(r"(cold|dark) (\w+)", text)
    scanned = Counter(f"{adjective} {NOUNS[noun]}" for adjective, noun in pairs)
    assert uses(tmp_path, "ADJ NOUN") == scanned == uses(tmp_path, "cold/dark NOUN")
    assert uses(tmp_path, "cold NOUN") == {f: n for f, n in scanned.items() if "cold" in f}
    assert uses(tmp_path, "Cold") == {"cold": text.count("cold")}
    assert uses(tmp_path, "break the ice") == {"broke the ice": text.count("broke the ice")}
    assert uses(tmp_path, "night", exact=True) == {"night": len(re.findall(r"night\b", text))}
    assert not uses(tmp_path, ". NOUN"), "a match never crosses sentences"
    own = " ".join(record["text"] for record in records if record["author"] == "b")
    assert uses(tmp_path, "cold", where={"author": "B"}) == {"cold": own.count("cold")}

    first = count_uses(tmp_path, "cold NOUN", judge=False, top=1)[0]
    noun = sum(NOUNS[each] == first["form"].split()[1] for _, each in pairs)
    dice = 2 * first["uses"] / (noun + sum(adjective == "cold" for adjective, _ in pairs))
    assert first["association"] == pytest.approx(14 + math.log2(dice))


def test_parts_are_compared_as_the_definitions_say(tmp_path):
    records = random_records(0)
    indexed_records(tmp_path, records, shard_tokens=700)
    rows = count_uses(tmp_path, "cold NOUN", by="Author", forms=False, judge=False)
    for row in rows:
        texts = [record["text"] for record in records if record["author"] == row["Author"]]
        hits = [len(re.findall(r"cold \w", text)) for text in texts]
        sizes = [len(text.split()) for text in texts]
        assert (row["uses"], row["words"]) == (sum(hits), sum(sizes))
        assert (row["documents"], row["of_documents"]) == (sum(map(bool, hits)), len(texts))
        assert row["rate"] == pytest.approx(10_000 * sum(hits) / sum(sizes))
        gaps = (abs(h / sum(hits) - w / sum(sizes)) for h, w in zip(hits, sizes, strict=True))
        assert row["dispersion"] == pytest.approx(sum(gaps) / 2)
    assert rows[1]["log_ratio"] == pytest.approx(math.log2(rows[1]["rate"] / rows[0]["rate"]))
    # Author b was given twice the rate.
    assert 0 < rows[1]["log_ratio_low"] < 1 < rows[1]["log_ratio_high"]

    crossed = count_uses(tmp_path, "cold NOUN", by="Author", judge=False)
    assert len(crossed) == 6
    assert sum(row["uses"] for row in crossed[1::2]) == rows[1]["uses"]


def test_two_columns_are_crossed_and_a_file_is_known_by_its_short_name(tmp_path):
    records = [record | {"year": 9 + n % 2} for n, record in enumerate(random_records(0))]
    scanned = Counter()
    for record in records:
        scanned[record["author"], str(record["year"])] += record["text"].count("cold")
    indexed_records(tmp_path, records)
    where = {"file": "texts.jsonl"}
    rows = count_uses(tmp_path, "cold", by=["author", "year"], forms=False, where=where)
    assert {(row["author"], row["year"]): row["uses"] for row in rows} == scanned
    assert [row["year"] for row in rows] == ["9", "10"] * 2


def test_uses_in_one_document_make_no_difference_between_parts(tmp_path):
    records = [{"part": n % 2, "text": "It was cold. " + "So it goes. " * 40} for n in range(24)]
    records[0]["text"] += "It was cold. " * 60
    row = count_uses(indexed_records(tmp_path, records), "cold", by="part", forms=False)[0]
    assert row["log_ratio"] > 2 and row["log_ratio_low"] <= 0


def test_a_sample_follows_its_seed_and_lines_sort_by_their_context(tmp_path):
    indexed_records(tmp_path, random_records(0), shard_tokens=700)

    def lines(**options):
        return list(concordance(tmp_path, "cold", **options))

    drawn = lines(sample=20, seed=1)
    assert drawn == lines(sample=20, seed=1) != lines(sample=20, seed=2)
    assert len(drawn) == 20 and [line for line in lines() if line in drawn] == drawn
    left = [
        line["sentence"][: line["start"]].lower().split()[::-1][:3] for line in lines(sort="left")
    ]
    assert left == sorted(left) and len(left) == len(lines())
    right = lines(sort="right", sample=20, seed=1)
    after = [re.findall(r"\w+|\.", line["sentence"][line["end"] :]) for line in right]
    assert after == sorted(after) and all(line in drawn for line in right)


def test_an_idioms_variants_are_named(run):
    rows = count_uses(run, "break the ice", judge=False)
    assert {row["form"]: row["variant"] for row in rows} == {
        "break the ice": "as cited",
        "broke the thick ice": "inflected, modified",
        "ice was broken": "passive",
        "broke some ice": "inflected, other determiner",
    }


@pytest.mark.slow
def test_uses_are_judged_and_filtered(run):
    rows = {row["form"]: row for row in count_uses(run, "cold NOUN")}
    assert (rows["cold water"]["uses"], rows["cold water"]["attribute"]) == (2, "TEMPERATURE")
    assert (rows["cold blood"]["attribute"], rows["cold blood"]["figurative"]) == (None, 1)
    assert rows["cold war"]["attribute"] is None

    about_heat = concordance(run, "cold", attribute="temperature", where={"author": "Ann"})
    assert [line["sentence"].split()[1] for line in about_heat] == ["drank", "cold", "soup"]
    figurative = [line["match"] for line in concordance(run, "break the ice", use="figurative")]
    assert "break the ice" in figurative and "broke the thick ice" not in figurative
    rows = count_uses(run, "cold water", by="author", forms=False, attribute="temperature")
    assert [(row["author"], row["uses"]) for row in rows] == [("Ann", 1), ("Bob", 1)]


@pytest.mark.slow
def test_words_come_from_running_text_and_can_be_held_to_a_part(run, capsys):
    def found(**options):
        return {row["word"]: row["count"] for row in words(run, "temperature", **options)}

    assert found().items() >= {"water": 2, "wind": 1}.items() and "war" not in found()
    of_bob = found(where={"author": "Bob"})
    assert (of_bob["cold"], of_bob["water"], "wind" in of_bob) == (1, 1, False)
    assert main(["words", "-d", str(run), "--where", "author=Ann", "temperature"]) == 0
    assert re.search(r"wind +1  A cold wind blew", capsys.readouterr().out)


def test_finding_loads_neither_the_parser_nor_the_encoder(run):
    code = (
        "import sys; from phrasense.cli.main import main\n"
        "for query in ('cold', 'cold NOUN', 'break the ice'):\n"
        "    assert not main(['concordance', '--no-judge', '--count', '-d', sys.argv[1], query])\n"
        "assert sys.modules.keys().isdisjoint(['spacy', 'onnxruntime'])"
    )
    assert "cold water" in subprocess.check_output([sys.executable, "-c", code, run], text=True)


def test_a_count_from_a_sample_is_scaled_and_says_so(tmp_path, monkeypatch, caplog):
    def judge(self, batch):
        judged.extend(batch)
        for each in batch:
            each.line["figurative"] = float("night" in each.line["match"])
            each.line["attribute"] = "TIME" if "night" in each.line["match"] else "HEAT"

    judged = []
    monkeypatch.setattr("phrasense.idioms.lines.LineJudge.judge", judge)
    indexed_records(tmp_path, random_records(0))
    (row,) = count_uses(tmp_path, "cold NOUN", use="figurative", sample=5)
    assert (row["uses"], row["judged"]) == (uses(tmp_path, "cold NOUN")["cold night"], 5)
    assert "estimated from a sample of up to 5 uses" in caplog.text
    assert len(judged) == 15
    assert len(list(concordance(tmp_path, "cold NOUN", top=4))) == 4 == len(judged) - 15

    counts = uses(tmp_path, "cold NOUN")
    (row,) = count_uses(tmp_path, "cold NOUN", forms=False, sample=10_000)
    shares = {row["attribute"]: row["attribute_share"], row["next_attribute"]: row["next_share"]}
    at_night = counts["cold night"] / sum(counts.values())
    assert shares == pytest.approx({"TIME": at_night, "HEAT": 1 - at_night})
    assert row["figurative"] == pytest.approx(at_night)

    judged.clear()
    monkeypatch.setattr("phrasense.idioms.use_counts.ALL_JUDGED", 20)
    (row,) = count_uses(tmp_path, "cold NOUN", use="figurative")
    assert (row["uses"], len(judged)) == (counts["cold night"], 30)


@pytest.mark.parametrize(
    "query", ["", "?!", "cold ADV", "cold NOUNS", "cold NUON", "cold*", '[pos="JJ"]', "a/NOUN b"]
)
def test_a_query_that_means_nothing_shows_the_syntax(run, query):
    with pytest.raises(PhrasenseError, match="ADJ, NOUN and VERB"):
        concordance(run, query)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["hammmer"], "no use of 'hammmer'. Did you mean hammer?"),
        (["cold", "elephant"], "lacks the word 'elephant'"),
        (["--count", "soup NOUN"], "has each of the words"),
        (["cold noun"], "A slot is written in capitals"),
        (["soup", "--where", "author=Bob"], "This part of the corpus has no use of 'soup'"),
    ],
)
def test_an_empty_answer_has_a_reason(run, capsys, caplog, arguments, reason):
    assert main(["concordance", "-d", str(run), *arguments]) == 0
    assert not capsys.readouterr().out and reason in caplog.text


@pytest.mark.parametrize("query", [concordance, count_uses, words])
def test_without_a_run_the_error_names_the_target(tmp_path, query):
    with pytest.raises(PhrasenseError, match="phrasense run index"):
        query(tmp_path, "temperature")


def test_the_command_aligns_lines_and_prints_counts(run, capsys):
    def printed(*arguments):
        assert main(["concordance", "-d", str(run), "--no-judge", *arguments]) == 0
        return capsys.readouterr().out.splitlines()

    lines = printed("cold")
    assert len(lines) == 6 and len({line.index("[") for line in lines}) == 1
    assert re.match(r"cold water +2 ", printed("--count", "cold", "NOUN")[2])
    rows = map(json.loads, printed("--by", "author", "--json", "cold"))
    assert [(row["author"], row["uses"]) for row in rows] == [("Ann", 5), ("Bob", 1)]


@pytest.mark.slow
def test_the_page_leads_from_a_count_to_its_lines(run, tmp_path, visit):
    asked = ["concordance", "-d", str(run), "--no-judge", "cold NOUN", "--output"]
    assert main([*asked, str(tmp_path / "counts.html"), "--count"]) == 0
    page = visit(tmp_path / "counts.html", PHONE)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#chosen")).to_have_text("cold water")
    expect(page.locator("#lines summary").last).to_contain_text("cold waters <!-- &c.")
    expect(page.locator("#lines summary").last).to_contain_text(MARKUP)
    assert fits_its_window(page)
    page.go_back()
    expect(page.locator("#rows tr")).to_have_count(4)
    expect(page.locator("#lines")).to_be_hidden()

    assert main([*asked, str(tmp_path / "parts.html"), "--count", "--by", "author"]) == 0
    page = visit(tmp_path / "parts.html")
    expect(page.locator("#rows small").first).to_have_text(re.compile(r"^[\d.]+ to [\d.,]+$"))

    assert main([*asked, str(tmp_path / "lines.html"), "--where", "author=Ann"]) == 0
    page = visit(tmp_path / "lines.html")
    expect(page.locator("#conditions")).to_have_text("Only documents whose author is Ann.")
    marks = page.locator("#lines summary mark")
    assert len({round(mark.bounding_box()["x"]) for mark in marks.all()}) == 1
    page.select_option("[name=sort]", "match")
    expect(marks.first).to_have_text("cold blood")
    page.go_back()
    expect(marks.first).to_have_text("cold water")
