"""What is found in sentences, and what labels change."""

import pandas as pd
import pyarrow as pa
import pytest

from phrasense.errors import PhrasenseError
from phrasense.files.locations import ROOT
from phrasense.opinions.analysis import Opinions

EXAMPLES = ROOT / "docs/examples"
REVIEWS, INVENTORY = EXAMPLES / "reviews.csv", EXAMPLES / "aspects.csv"

POLARITIES = {
    "The fabric is lovely.": "+",
    "It fell apart in a week.": "-",
    "This jacket runs small.": "-",
    "The pasta was not good.": "-",
    "The pasta was not bad at all.": "+",
    "I never had a problem with the printer.": "+",
    "The view was stunning but the waiter was rude.": "+-",
    "I wish the handle were stronger.": "-",
    "The lamp is too bright.": "-",
    "This kettle is much better than my old one.": "+",
    "My old kettle was much better.": "-",
    "I wouldn't hesitate to buy it again.": "+",
    "THE SOUP WAS AWFUL": "-",
    "I ordered it on Tuesday.": "",
}


def opinions_in(*texts, **options):
    return list(Opinions(pa.table({"text": texts}), **options))


def labels(*rows):
    return pd.DataFrame(rows, columns=["sentence", "attribute", "polarity"])


@pytest.mark.parametrize(("sentence", "signs"), POLARITIES.items())
def test_polarity(sentence, signs):
    names = {"+": "positive", "-": "negative"}
    assert [each.polarity for each in opinions_in(sentence)] == [names[sign] for sign in signs]


def test_each_opinion_has_its_words_target_and_aspect():
    text = "🎧 I got them today.\n\nThe battery life is amazing, but the hinge is flimsy."
    found = opinions_in(text, inventory=INVENTORY)
    assert [(each.text, each.target, each.attribute) for each in found] == [
        ("amazing", "battery life", "BATTERY"),
        ("flimsy", "hinge", "BUILD"),
    ]
    assert [text[each.start : each.end] for each in found] == ["amazing", "flimsy"]


def test_a_listed_word_counts_whatever_it_usually_means():
    inventory = pd.DataFrame(
        {"attribute": ["PRICE", "ODD"], "nouns": ["price", "cost"], "adjectives": ["", "purple"]}
    )
    found = opinions_in("The costs are terrible.", "It is purple.", inventory=inventory)
    assert [each.attribute for each in found] == ["ODD", "ODD"]


def test_unlisted_words_get_an_aspect_and_general_praise_gets_none():
    found = Opinions(REVIEWS, inventory=INVENTORY)
    aspects = {each.sentence: each.attribute for each in found}
    assert aspects["I wear them all day and they never hurt my ears."] == "COMFORT"
    assert aspects["They fell apart in a week."] == "BUILD"
    assert aspects["Never again."] is None


def test_an_inventory_of_names_alone_borrows_the_usual_words():
    names = pd.DataFrame({"attribute": ["PRICE", "SPEED", "CLEANLINESS"]})
    texts = "It is overpriced.", "It is sluggish.", "The floor was filthy.", "I love it."
    found = [each.attribute for each in opinions_in(*texts, inventory=names)]
    assert found == ["PRICE", "SPEED", "CLEANLINESS", None]


def test_the_order_of_the_reviews_makes_no_difference():
    table = pd.read_csv(REVIEWS)
    first, second = (
        sorted(map(str, Opinions(rows, inventory=INVENTORY))) for rows in (table, table[::-1])
    )
    assert first == second


def test_without_an_inventory_opinions_are_counted_by_target():
    texts = ["The Rooms were dirty.", "The room was awful.", "The pool was great."]
    room = Opinions(pa.table({"text": texts})).counts()[0]
    assert (room.attribute, room.complaints, room.documents) == ("room", 2, 3)


@pytest.mark.parametrize("text", ["…", "!!!", "👍", "a", "good " * 300, "x" * 5_000, "İİİ great"])
def test_odd_texts_keep_their_offsets(text):
    found = opinions_in(text, "The sound is great.", inventory=INVENTORY)
    assert found[-1].text == "great"
    assert all(text[each.start : each.end] == each.text for each in found[:-1])


def test_each_label_holds_for_its_sentence():
    rows = [
        ("The sound is tinny.", "BUILD", "positive"),
        ("I ordered it on Tuesday.", "SERVICE", "neutral"),
        ("The bass is muddy.", "", ""),
    ]
    found = opinions_in(*(row[0] for row in rows), inventory=INVENTORY, labels=labels(*rows))
    assert [(each.sentence, each.attribute, each.polarity) for each in found] == rows[:2]


def test_labels_teach_other_sentences():
    text = "The carrying pouch is lovely."
    taught = ["The pouch is great.", "A terrible pouch.", "I love the pouch.", "Nice carrying bag."]
    given = labels(*((each, "service", "") for each in taught))
    assert opinions_in(text, inventory=INVENTORY)[0].attribute != "SERVICE"
    assert opinions_in(text, inventory=INVENTORY, labels=given)[0].attribute == "SERVICE"


def test_accuracy_is_judged_without_a_sentences_own_label():
    given = labels(
        ("The sound is great.", "SOUND", "positive"),
        ("The price is terrible.", "PRICE", "negative"),
        ("The battery is great.", "BATTERY", "positive"),
        ("The hinge is flimsy.", "SERVICE", "negative"),
    )
    aspects = Opinions(REVIEWS, inventory=INVENTORY, labels=given).accuracy[0]
    assert (aspects.measure, aspects.right.value, aspects.found.value) == ("aspects", 0.75, 0.75)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("Nice.", "SMELL", "positive"), "SMELL is not in the inventory"),
        (("Nice.", "SOUND", "happy"), "Write positive, negative"),
        (("?!", "SOUND", "positive"), "no words"),
    ],
)
def test_a_bad_label_is_explained(row, message):
    with pytest.raises(PhrasenseError, match=message):
        opinions_in("Nice.", inventory=INVENTORY, labels=labels(row))
