import pytest

from phrasense.run.schemas.corpus import SENTENCES
from phrasense.study.attributes.extraction.stretches import stretches

FAR = "a b c d e f g h i j"


def kept(text):
    table = SENTENCES.table([{"id": "s:1", "form": text.split()}])
    found = stretches(table, ["power", "speed", "union", "body weight"])
    return [" ".join(form) for form in found["form"].to_pylist()]


@pytest.mark.parametrize(
    "text",
    [
        "The speed of the car was high .",
        "The car 's speed rose .",
        "It is low in power .",
        "It has power .",
        "A low body weight matters .",
    ],
)
def test_a_short_sentence_with_a_possible_link_stays_whole(text):
    assert kept(text) == [text]


@pytest.mark.parametrize(
    "text",
    ["He came to power .", "They left the Soviet Union .", "The great weight fell .", "No ."],
)
def test_a_sentence_with_nothing_to_link_is_left_out(text):
    assert kept(text) == []


def test_a_long_sentence_is_cut_at_breaks_and_near_mentions_stay_together():
    near = f"{FAR} high speed and great power {FAR}"
    other = f"{FAR} low speed {FAR}"
    assert kept(f"far , {near} , {FAR} ; {other} , far") == [near, other]
