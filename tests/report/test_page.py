"""The page, in headless Chromium."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pytest
from playwright.sync_api import expect

from phrasense.run.schemas.attributes import (
    GOLD_PHRASES,
    PREDICTIONS,
    PSEUDO_DOCUMENTS,
    TOPICS,
    TRACE,
    VECTORS,
)
from phrasense.run.schemas.corpus import SOURCE
from phrasense.run.schemas.evaluation import METRICS
from phrasense.run.schemas.idioms import PHRASES
from phrasense.study.report.elements import Chapter
from phrasense.study.report.formats import EMPTY
from phrasense.study.report.page import page as render_page
from phrasense.study.report.scores import having
from phrasense.study.report.writing import write_report
from support.browser import MARKUP
from support.reports import edit, load_run, plant_idioms, read_tsv
from support.workflow import snakemake

PHRASE_ROWS = "#phrase-browser .list > details"
IDIOM_ROWS = "#idiom-browser .list > details"


@pytest.fixture
def visit(visit):
    """Opens a run's page."""
    return lambda folder, **options: visit(folder / "results/report.html", **options)


def write_page(run):
    """The lists alone, without the time that tables and figures take."""
    sections = [Chapter("phrases", "Phrases"), Chapter("idioms", "Idioms")]
    html = render_page(run, sections, run.folder / "results/figures", "")
    (run.folder / "results/report.html").write_text(html, encoding="utf-8")


def open_everything(page):
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    expect(page.locator(".opened")).to_have_count(page.locator(".list > details").count())


def test_every_section_is_there_and_fits_a_narrow_screen(visit, finished_run):
    page = visit(finished_run, width=360)
    open_everything(page)
    assert page.locator("section h2").first.inner_text() == "The results in short"
    targets = page.eval_on_selector_all("nav a", "links => links.map(link => link.hash)")
    assert len(targets) == 12 and all(page.locator(target).count() == 1 for target in targets)
    widths = page.eval_on_selector_all("img", "images => images.map(image => image.naturalWidth)")
    assert len(widths) == len(list(finished_run.glob("results/figures/*.svg"))) and all(widths)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not re.search(r"\b(None(?! of)|nan|NaN|undefined)\b", page.inner_text("main"))


def test_a_phrase_opens_to_its_vectors(visit, finished_run):
    page = visit(finished_run)
    page.select_option("[name='phrase.experiment']", label="planted, ten")
    page.fill("[name='phrase.search']", "Summer HOT")
    expect(page.locator(PHRASE_ROWS)).to_have_count(1)
    page.click(f"{PHRASE_ROWS} > summary")
    rows = page.locator(".vectors tbody tr")
    expect(rows).to_have_count(4)
    drawn = [
        [int(n.replace(",", "")) for n in row.locator("td").all_inner_texts()] for row in rows.all()
    ]

    stored = VECTORS.rows(
        finished_run / "results/attributes/planted/ten/dependency_vsm/vectors.parquet"
    )
    vectors = {(row["role"], row["word"]): row["vector"] for row in stored}
    hot, summer = vectors["adjective", "hot"], vectors["noun", "summer"]
    pairs = list(zip(hot, summer, strict=True))
    names = page.locator(".vectors thead span").all_inner_texts()
    assert names[0] == "TEMPERATURE"
    expected = [hot, summer, [a * b for a, b in pairs], [a + b for a, b in pairs]]
    assert [[row[names.index(name)] for name in sorted(names)] for row in drawn] == expected
    assert names[drawn[2].index(max(drawn[2]))] == "TEMPERATURE"


def test_a_run_that_found_nothing_has_a_report(visit, project, monkeypatch):
    results = project / "results"
    for artifact, pattern in (
        (VECTORS, "attributes/**/vectors.parquet"),
        (TOPICS, "attributes/**/topics.parquet"),
        (TRACE, "attributes/**/trace.parquet"),
        (PSEUDO_DOCUMENTS, "attributes/pseudo_documents.parquet"),
    ):
        for path in results.glob(pattern):
            artifact.write(path, [])
    for path in results.glob("attributes/**/predictions/*.parquet"):
        edit(PREDICTIONS, path, lambda row: {"selected": [], "ranking": []})
    rows = having(METRICS.rows(results / "metrics.parquet"), task="attributes")
    zeros = {"value": 0, "low": 0, "high": 0}
    METRICS.write(results / "metrics.parquet", [row | zeros for row in rows])
    plant_idioms(project, {})
    write_report(load_run(project, monkeypatch))

    page = visit(project)
    open_everything(page)
    assert "None of the 0 phrases could be judged" in page.inner_text("#findings")
    assert "no answer" in page.locator(PHRASE_ROWS).first.inner_text()
    assert EMPTY in page.inner_text("#topics")


def test_corpus_text_stays_text(visit, project, monkeypatch):
    plant_idioms(project, {MARKUP: 0.1, "red wine": 0.9}, text=MARKUP)
    experiment = project / "results/attributes/planted/all"
    edit(GOLD_PHRASES, experiment / "phrases.parquet", lambda row: {"noun": row["noun"] + MARKUP})
    for path in experiment.glob("predictions/*.parquet"):
        edit(PREDICTIONS, path, lambda row: {"noun": row["noun"] + MARKUP})
    for path in experiment.glob("controlled_lda/*/topics.parquet"):
        edit(TOPICS, path, lambda row: {"words": [MARKUP]})
    for path in project.glob("results/corpus/*/source.parquet"):
        edit(SOURCE, path, lambda row: {"file": MARKUP})
    write_report(load_run(project, monkeypatch))

    page = visit(project, width=360)
    open_everything(page)
    for place in ("#findings", PHRASE_ROWS, "#topics", ".sense", ".use", "#table-kappa", "#corpus"):
        assert MARKUP in page.locator(place).first.inner_text()
    assert page.locator("u, img[onerror]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert read_tsv(project, "kappa")[0]["Phrase"] == "'" + MARKUP


def test_idioms_are_ranked_and_their_sentences_shaded(visit, project, monkeypatch):
    plant_idioms(project, {"red wine": 0.9, "hot dog": 0.1, "cold feet": 0.4})
    write_page(load_run(project, monkeypatch))
    page = visit(project)
    phrases = page.locator(f"{IDIOM_ROWS} > summary > i")
    expect(phrases).to_have_text(["hot dog", "cold feet", "red wine"])
    page.select_option("[name='idiom.order']", "literal")
    expect(phrases).to_have_text(["red wine", "cold feet", "hot dog"])
    phrases.first.click()
    expect(page.locator(".use small")).to_have_text(["0.10", "0.50", "0.90"])
    expect(page.locator(".use b")).to_have_text(["red wine"] * 3)
    shades = page.eval_on_selector_all(
        ".use", "uses => uses.map(u => getComputedStyle(u).background)"
    )
    assert len(set(shades)) == 3
    assert "the chains disagree" in page.inner_text("#idiom-browser .opened")


def test_many_phrases_are_searched_but_not_all_drawn(visit, project, monkeypatch):
    number = 2_000
    plant_idioms(project, {f"phrase n{n}n": n / number for n in range(number)})
    experiment = project / "results/attributes/planted/all"
    first = GOLD_PHRASES.rows(experiment / "phrases.parquet")[-1]
    for artifact, path in [(GOLD_PHRASES, experiment / "phrases.parquet")] + [
        (PREDICTIONS, path) for path in experiment.glob("predictions/*.parquet")
    ]:
        artifact.write(path, multiplied(artifact.read(path), first, number))
    write_page(load_run(project, monkeypatch))

    page = visit(project)
    for browser, rows in (("#phrase-browser", PHRASE_ROWS), ("#idiom-browser", IDIOM_ROWS)):
        expect(page.locator(f"{browser} [role=status]")).to_contain_text("2,000 of 2,000")
        expect(page.locator(rows)).to_have_count(15)
        page.click(f"{browser} > button")
        expect(page.locator(rows)).to_have_count(115)
        expect(page.locator(f"{rows} > summary").nth(15)).to_be_focused()
        page.fill(f"{browser} [type=search]", "n1876n")
        expect(page.locator(rows)).to_have_count(1)


def test_the_first_screen_names_the_corpus_the_questions_and_a_result_for_each(visit, finished_run):
    page = visit(finished_run)
    opening = page.locator("#opening")
    assert opening.bounding_box()["y"] + opening.bounding_box()["height"] < 800
    text = page.inner_text("header") + opening.inner_text()
    for wanted in ("corpus:", "Hartung and Frank", "Cohn-Gordon", "An attribute is", "your tables"):
        assert wanted in text
    assert text.index("Trained on this corpus, the paper's") < text.index("default model")
    learnt = page.locator("#opening .bars").first.locator(".bar:not(.other)")
    assert learnt.count() == 2 and "use no corpus" in text
    assert not re.search("ESel|V-measure|R-hat|κ", text)
    expect(page.locator("#opening .bars")).to_have_count(2)


def test_searches_find_unjudged_phrases_hyphens_and_the_pages_own_example(visit, finished_run):
    page = visit(finished_run, view="?idiom.model=compositional_lda&phrase.experiment=wordnet,+ten")
    page.fill("[name='idiom.search']", "hot dog")
    expect(page.locator(IDIOM_ROWS)).to_contain_text(["not judged: too few sentences"])
    for typed in ("Cold-Feet", "“cold feet”", "'cold feet'", "her colder foot"):
        page.fill("[name='idiom.search']", typed)
        expect(page.locator(f"{IDIOM_ROWS} > summary > i")).to_have_text(["cold feet"])
    page.fill("[name='idiom.search']", "never given")
    expect(page.locator("#idiom-browser [role=status]")).to_contain_text("phrasense idioms PHRASE")
    page.fill("[name='phrase.search']", "hot summer")
    expect(page.locator(PHRASE_ROWS)).to_contain_text(["hot summer"])


def test_the_view_survives_a_change_of_model_and_going_back(visit, finished_run):
    page = visit(finished_run)
    page.select_option("[name='phrase.experiment']", "wordnet, ten")
    page.locator(f"{IDIOM_ROWS} > summary", has_text="cold feet").click()
    page.select_option("[name='idiom.model']", "compositional_lda_paper")
    expect(page.locator(f"{IDIOM_ROWS}[open] > summary > i")).to_have_text("cold feet")
    expect(page.locator("#idiom-browser .opened")).to_be_visible()
    assert "nearly everything literal" in page.inner_text("#idiom-browser .about")
    places = ("#idiom-browser .list", "#phrase-browser [role=status]")
    before = [page.inner_text(place) for place in places]
    page.goto("about:blank")
    page.go_back()
    expect(page.locator("[name='idiom.model']")).to_have_value("compositional_lda_paper")
    expect(page.locator("[name='phrase.experiment']")).to_have_value("wordnet, ten")
    expect(page.locator("#idiom-browser .opened")).to_be_visible()
    assert [page.inner_text(place) for place in places] == before
    page.go_back()
    expect(page.locator("[name='idiom.model']")).to_have_value("compositional_lda")
    page.go_back()
    expect(page.locator(f"{IDIOM_ROWS}[open]")).to_have_count(0)
    page.go_back()
    expect(page.locator("[name='phrase.experiment']")).to_have_value("planted, all")
    expect(page.locator(places[1])).not_to_have_text(before[1])
    for _ in range(3):
        page.go_forward()
    expect(page.locator("#idiom-browser .about")).to_contain_text("nearly everything literal")
    assert [page.inner_text(place) for place in places] == before


def test_a_precision_stands_beside_its_answers_and_the_marks_have_a_key(visit, finished_run):
    table = visit(finished_run).inner_text("#table-table1-planted")
    assert "Answered" in table and "D is DepVSM" in table


def test_a_kappa_is_rounded_once_and_sampling_is_mentioned(visit, project, monkeypatch):
    plant_idioms(project, {"red wine": 0.1649})
    sampled = {"frequency": 900, "sentences": 1}
    edit(PHRASES, project / "results/idioms/phrases.parquet", lambda row: sampled)
    write_page(load_run(project, monkeypatch))
    page = visit(project, view="?idiom.open=red+wine")
    expect(page.locator(".kappa")).to_have_text("0.16")
    expect(page.locator("#idiom-browser .opened")).to_contain_text(
        "1 sentence, a sample of about 900"
    )


def test_an_opened_phrase_marks_each_choice_and_says_why_a_product_is_zero(
    visit, project, monkeypatch
):
    path = project / "results/attributes/planted/all/dependency_vsm/vectors.parquet"
    edit(VECTORS, path, lambda row: {"vector": np.eye(6)[int(row["role"] == "noun")]})
    experiment = path.parents[1]
    for artifact, pattern in ((GOLD_PHRASES, "phrases"), (PREDICTIONS, "predictions/*")):
        for own in experiment.glob(f"{pattern}.parquet"):
            edit(artifact, own, lambda row: {"sentence": f"It was so {row['adjective']}."})
    write_page(load_run(project, monkeypatch))
    opened = visit(project).locator("#phrase-browser .opened")
    expect(opened.locator(".sentence")).to_contain_text("It was so")
    expect(opened).to_contain_text("they share no attribute")
    expect(opened).to_contain_text("majority (baseline)")
    choices = opened.locator("tr", has_text="labeled_lda").locator(".attribute")
    assert [text[0] for text in choices.all_inner_texts()] == ["✓", "✗", "✗"]


def test_the_page_alone_saves_its_files_and_the_config_repeats_the_run(visit, project):
    page = visit(project)
    assert page.locator("a:not([href^='#'])").count() == 0
    for folder, name in [
        ("results/tables", "table1-planted.tsv"),
        ("results/tables", "table1-planted.tex"),
        ("results/figures", "accuracy-planted.svg"),
    ]:
        with page.expect_download() as saved:
            page.click(f"[data-file='{name}'] [name=save]")
        assert saved.value.path().read_bytes() == (project / folder / name).read_bytes()
    with page.expect_download() as saved:
        page.click("[data-file='config.yaml'] [name=save]")
    saved.value.save_as(project / "config.yaml")
    assert page.inner_text("#command") == "phrasense run"
    assert "Nothing to be done" in snakemake(project, "--dry-run")


def test_on_a_phone_row_names_stay_and_the_menu_is_near(visit, finished_run):
    page = visit(finished_run, width=360)
    table = page.locator("#table-table1-planted .scrolls")
    table.scroll_into_view_if_needed()
    table.evaluate("box => box.scrollLeft = 1000")
    assert table.evaluate("box => box.scrollLeft") > 100
    expect(table.locator("tbody td").first).to_be_in_viewport(ratio=0.99)
    page.click(".to-menu")
    expect(page.locator("nav")).to_be_in_viewport()


def multiplied(table, phrase, number):
    """The rows of one phrase, again and again with a numbered noun."""
    own = table.filter(
        (pc.field("adjective") == phrase["adjective"]) & (pc.field("noun") == phrase["noun"])
    )
    copies = own.take(np.tile(np.arange(own.num_rows), number))
    nouns = np.repeat([f"n{n}n" for n in range(number)], own.num_rows)
    return copies.drop_columns("noun").append_column("noun", pa.array(nouns))
