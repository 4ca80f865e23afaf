"""The page of opinions, in a browser."""

import copy
import re

import pandas as pd
import pytest

from phrasense.files.locations import ROOT
from phrasense.opinions.analysis import Opinions
from phrasense.opinions.findings import Review
from phrasense.opinions.output import write_opinions
from support.browser import MARKUP, PHONE, fits_its_window

pytestmark = pytest.mark.slow
EXAMPLES = ROOT / "docs/examples"


@pytest.fixture(scope="module")
def found():
    return Opinions(EXAMPLES / "reviews.csv", inventory=EXAMPLES / "aspects.csv")


@pytest.fixture
def file(found, tmp_path):
    write_opinions(tmp_path / "page.html", found, "product")
    return tmp_path / "page.html"


def test_behind_each_number_are_its_quotes(visit, file):
    page = visit(file)
    assert page.inner_text("#ranking h3") == "BUILD"
    for section in ("#ranking", "#groups-chart", "#periods-chart"):
        link = page.locator(f"{section} a.neg").nth(1)
        number = re.search(r": (\d+) of", link.get_attribute("aria-label"))[1]
        link.click()
        assert page.locator("#quote-list li").count() == int(number)


def test_it_works_on_a_phone_and_by_keyboard(visit, file):
    page = visit(file, PHONE)
    assert fits_its_window(page)
    page.locator("nav a").last.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_function("document.activeElement.id == 'quotes-heading'")
    assert page.input_value("#aspect") == "BUILD"
    assert "flimsy" in page.locator("#quote-list mark").all_inner_texts()


def test_users_text_stays_text(visit, tmp_path):
    text = 'The sound is awful ="alert(1)" 1 < 2 <!--'
    reviews = pd.DataFrame({"id": [MARKUP], MARKUP: [MARKUP], "text": [text]})
    inventory = pd.DataFrame({"attribute": [MARKUP, "__proto__"], "nouns": ["sound", MARKUP]})
    write_opinions(tmp_path / "page.html", Opinions(reviews, inventory=inventory), MARKUP, MARKUP)
    page = visit(tmp_path / "page.html")
    assert MARKUP in page.inner_text("#quote-list")
    assert '="alert(1)" 1 < 2' in page.inner_text("#quote-list")
    assert page.inner_text("#ranking h3") == MARKUP.upper().replace(" ", "_")
    assert page.locator("img, u").count() == 0


def test_a_large_file_draws_only_what_is_shown(visit, found, tmp_path):
    many = copy.copy(found)
    many.reviews = [
        Review(source._replace(document=str(number), number=number), opinions)
        for number, (source, opinions) in enumerate(list(found.reviews) * 625)
    ]
    write_opinions(tmp_path / "page.html", many, "product")
    page = visit(tmp_path / "page.html")
    assert "20,000 reviews" in page.inner_text("header")
    page.fill("[name=search]", "snapped")
    page.wait_for_function("document.getElementById('matches').textContent == '625 reviews'")
    assert page.locator("*").count() < 3_000
