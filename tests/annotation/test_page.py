"""The page of `annotate`, in headless Chromium. Its findings are planted, so no model runs."""

import pytest
from playwright.sync_api import expect

from phrasense.annotation.counts import Tally
from phrasense.annotation.findings import Annotated, AttributeFinding, IdiomFinding, Mark, Source
from phrasense.annotation.page import write_page
from support.browser import MARKUP, PHONE, fits_its_window

pytestmark = pytest.mark.slow
NOVEL = Source("/home/ann/books/novel.txt:1", "/home/ann/books/novel.txt")
SELECTED, USES = "#text mark[aria-current]", "#use-list a"


def sentence(text, *findings, source=NOVEL):
    """Each finding is its words, its attribute or phrase, and its confidence or λ."""
    marks = []
    for words, name, chance in findings:
        start = text.index(words)
        where = source.document, start, start + len(words), words, text, source.columns
        if name.isupper():
            found = AttributeFinding(*where, words, "thing", False, name, chance)
        else:
            found = IdiomFinding(*where, name, chance, None)
        marks.append(Mark(start, start + len(words), found))
    return Annotated(source, text, marks, len(text.split()), opens_paragraph=True)


@pytest.fixture(scope="module")
def novel(tmp_path_factory):
    """150,000 words with 7,503 findings. The three idioms stand at its start, middle and end."""
    filler = "and nothing else at all happened there for the rest of that day " * 3
    sentences = [
        sentence(
            f"The hot, long {n} {filler}", ("hot", "TEMPERATURE", 0.9), ("long", "LENGTH", 0.3)
        )
        for n in range(3_750)
    ]
    for place, literal in ((3_750, 0.1), (1_800, 0.9), (2, 0.4)):
        text = f"She broke the ice at {place}."
        sentences.insert(place, sentence(text, ("broke the ice", "break the ice", literal)))
    assert sum(each.words for each in sentences) > 150_000
    path = tmp_path_factory.mktemp("page") / "novel.html"
    write_page(path, "novel.txt", sentences, Tally())
    return path


@pytest.mark.parametrize("width", [1200, PHONE])
def test_an_entry_leads_to_its_uses_and_back_retraces_each_step(novel, visit, width):
    page = visit(novel, width)
    assert "/home/ann" not in novel.read_text(encoding="utf-8")
    assert fits_its_window(page)
    page.fill("[name=find]", "ice")
    page.click("#idiom-list a")
    expect(page.locator("#about")).to_have_text("3 uses, 1 meant literally, 1 unsure.")
    page.locator(USES).nth(1).click()
    expect(page.locator(SELECTED)).to_be_in_viewport()
    page.click("#next")
    expect(page.get_by_text("at 3750.").last).to_be_in_viewport()
    expect(page.locator("#position")).to_have_text("3 of 3")
    assert fits_its_window(page)

    page.go_back()
    expect(page.locator("#finding")).to_contain_text("meant literally")
    expect(page.locator(SELECTED)).to_be_in_viewport()
    page.go_back()
    expect(page.locator(USES).first).to_be_visible()
    page.go_forward()
    expect(page.locator("#position")).to_have_text("2 of 3")
    page.reload()
    expect(page.locator("#position")).to_have_text("2 of 3")
    expect(page.locator(SELECTED)).to_be_in_viewport()


def test_the_keyboard_alone_reaches_the_last_finding(novel, visit):
    page = visit(novel)
    stops = []
    while len(stops) < 20 and "Counts" not in stops:
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.textContent"))
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement === document.body"), stops

    page.focus("#attribute-list a")
    for key in ("ArrowDown", "Enter", "n", "n"):
        page.keyboard.press(key)
    expect(page.locator("#position")).to_have_text("2 of 3,750")
    for key in "pp":
        page.keyboard.press(key)
    expect(page.locator("#position")).to_have_text("3,750 of 3,750")
    expect(page.locator(SELECTED)).to_have_text("hot")
    expect(page.locator(SELECTED)).to_be_in_viewport()


def test_filters_and_doubt_show_and_users_text_stays_text(tmp_path, visit):
    sources = [Source(f"{n}{MARKUP}", "a.csv", {"kind": f"{n}{MARKUP}"}) for n in range(2)]
    findings = ("hot", "TEMPERATURE", 0.9), ("long", "LENGTH", 0.3), ("ice", MARKUP + "x", 0.1)
    sentences = [sentence(f"hot long ice {MARKUP}", *findings, source=each) for each in sources]
    write_page(tmp_path / "a.html", MARKUP, sentences, Tally("kind"), "Made without the encoder.")
    page = visit(tmp_path / "a.html")
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("header .warning")).to_have_text("Made without the encoder.")
    expect(page.locator("#text p").first).to_have_text(f"hot long ice {MARKUP}")

    sure, unsure = (page.locator(f"#text [data-attribute={n}]").first for _, n, _ in findings[:2])
    expect(unsure).to_have_css("border-bottom-style", "dashed")
    expect(sure).to_have_css("border-bottom-style", "none")
    page.uncheck("[name=unsure]")
    expect(unsure).to_have_css("border-bottom-style", "none")
    expect(page.locator("#attribute-list a")).to_have_count(1)
    page.go_back()
    expect(page.locator("#attribute-list a")).to_have_count(2)

    page.click("text=Counts by kind")
    page.locator("#count-rows a", has_text="TEMPERATURE").last.click()
    expect(page.locator("#about")).to_have_text(f"1 use where kind is 1{MARKUP}.")
    assert not page.locator("u, img").count()
