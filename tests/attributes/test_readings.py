"""The default model, asked without a run."""

import csv
import json
import logging
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fitting.adjectives.readings import held_out_votes
from fitting.adjectives.tables import everyday_phrases, everyday_sentences
from phrasense.attributes.inventory import BUILT_IN, read_inventory
from phrasense.attributes.readings import built_in, context
from phrasense.attributes.readings.examples import IN_CONTEXT, Adjective
from phrasense.attributes.readings.knowledge import EVERYDAY, NONE, knowledge
from phrasense.attributes.readings.noun_kinds import kinds_vector
from phrasense.attributes.selector import AttributeSelector
from phrasense.cli.main import main
from phrasense.encoder import minilm
from phrasense.errors import PhrasenseError, say_once
from phrasense.phrases.pairs import Pair
from phrasense.study.attributes.gold.semcor import described_noun

HELD_OUT = Path(__file__).parents[2] / "benchmarks/attributes/everyday_test.tsv"
INVENTORY = """attribute,definition,adjectives
Battery,how long it runs on a charge,
Price,what it costs,
Screen,,
Mojo,,groovy; funky
"""


@pytest.fixture(autouse=True)
def no_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("inventory.csv").write_text(INVENTORY)
    say_once.cache_clear()


@pytest.fixture(params=["with the encoder", "without"])
def either_way(request, monkeypatch):
    if request.param == "without":
        Path("config.yaml").write_text("encoder: {model: none}")
        monkeypatch.setattr(minilm, "read", None)


def chosen(*phrases, **options):
    answers = AttributeSelector(**options).select_all(phrases)
    return ["; ".join(answer.selected) for answer in answers]


def taught(*rows, header="phrase,attribute"):
    Path("labels.csv").write_text("\n".join([header, *rows]))
    return "labels.csv"


def test_the_noun_decides(either_way):
    phrases = "long rope", "long meeting", "hot soup", "hot debate", "rich man", "sweet tea"
    expected = "LENGTH DURATION TEMPERATURE EMOTIONALITY FINANCIAL_CONDITION TASTE"
    assert chosen(*phrases) == expected.split()


def test_the_sentence_decides_where_there_is_no_noun():
    sentences = "The rope was two metres long.", "The wait was two hours long."
    answers = [AttributeSelector().select("long", sentence=each) for each in sentences]
    assert [answer.selected for answer in answers] == [["LENGTH"], ["DURATION"]]


def test_none_and_unknown_are_told_apart(either_way):
    assert chosen("former mayor", "American poet", "other hand") == [""] * 3
    assert AttributeSelector().select("blorpy hand").selected is None


@pytest.mark.parametrize(
    ("literal", "figurative", "attribute"),
    [
        ("bright lamp", "bright idea", "LUMINOSITY"),
        ("heavy suitcase", "heavy smoker", "WEIGHT"),
        ("heavy anvil", "heavy heart", "WEIGHT"),
        ("cool breeze", "cool flick", "TEMPERATURE"),
        ("bitter almond", "bitter quarrel", "TASTE"),
        ("bottomless pit", "bottomless sorrow", "DEPTH"),
        ("icy pavement", "icy stare", "TEMPERATURE"),
    ],
)
def test_a_figurative_use_never_gets_the_literal_attribute(
    either_way, literal, figurative, attribute
):
    plain, figure = AttributeSelector().select_all([literal, figurative])
    assert (plain.selected, plain.figurative < 0.5) == ([attribute], True)
    assert figure.figurative > 0.5
    assert attribute not in figure.selected


def test_a_figurative_use_gets_the_attribute_that_it_expresses(either_way):
    expected = ["INTELLIGENCE", "DEGREE", "HAPPINESS"]
    assert chosen("bright idea", "heavy smoker", "heavy heart") == expected


@pytest.mark.parametrize("noun", ["smoker", "drinker", "sleeper"])
def test_a_sentence_about_a_person_does_not_make_a_set_phrase_literal(noun):
    answer = AttributeSelector().select(f"heavy {noun}", sentence=f"He is a heavy {noun}.")
    assert answer.selected == ["DEGREE"] and answer.figurative > 0.5


@pytest.mark.parametrize(
    ("phrase", "sentence", "attribute"),
    [
        ("free parking", "There is free parking behind the church.", "VALUE"),
        ("tall house", "A tall house stood at the corner of the square.", "HEIGHT"),
        ("heavy-looking bag", "She set a heavy-looking bag on the floor.", "WEIGHT"),
        ("queer noise", "The engine made a queer noise.", "USUALNESS"),
    ],
)
def test_a_plain_sentence_keeps_the_answer_of_the_two_words(phrase, sentence, attribute):
    assert AttributeSelector().select(phrase, sentence=sentence).selected == [attribute]


def test_a_figurative_use_gets_no_literal_attribute_of_an_inventory():
    Path("own.csv").write_text("attribute\nweight\nprice")
    assert chosen("heavy bag", "heavy smoker", inventory="own.csv") == ["WEIGHT", ""]


def test_praise_blame_and_stray_links_select_nothing(either_way):
    phrases = "terrible service", "terrible thing", "good book", "great phone", "nice hotel"
    assert chosen(*phrases, "awful", "cool flick") == [""] * 7
    assert chosen("south wall", "southern army", "frightening film") == ["SOUTH", "SOUTH", "ALARM"]


@pytest.mark.parametrize(
    ("phrase", "sentence"),
    [
        ("great", "They are still cute and will be great for hiking."),
        ("great tights", "Great tights, and they don't slip."),
        ("nice room", "We had a view, and our room was very nice."),
        ("great curry", "Ask for the lamb, which makes a great curry even greater."),
        ("poor fellow", "The poor fellow had lost his hat in the river."),
        ("whole company", "The whole company got out unhurt."),
    ],
)
def test_praise_in_a_sentence_selects_nothing(phrase, sentence):
    assert AttributeSelector().select(phrase, sentence=sentence).selected == []


def test_a_lone_adjective_is_taken_literally(either_way):
    assert chosen("hot", "heavy") == ["TEMPERATURE", "WEIGHT"]


def test_figurative_is_in_json_and_tables(capsys):
    assert main(["attributes", "--json", "bright idea", "blorpy hand", "?"]) == 0
    known, unknown, unread = map(json.loads, capsys.readouterr().out.splitlines())
    assert 0 < unknown["figurative"] < 1
    assert unread["figurative"] is None
    assert main(["attributes", "--output", "out.csv", "bright idea"]) == 0
    [row] = csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert float(row["figurative"]) == pytest.approx(known["figurative"], abs=1e-3)


def test_each_vote_of_fitting_is_the_one_without_the_examples_of_its_group():
    adjective = Adjective(knowledge(), "sharp")
    groups = np.random.default_rng(0).integers(5, size=len(adjective.shows))
    rest, covariance = groups != 0, adjective.covariance(IN_CONTEXT)
    pulls = np.linalg.solve(covariance[rest][:, rest], adjective.shows[rest])
    found = held_out_votes(adjective, groups, IN_CONTEXT)[~rest]
    assert found == pytest.approx(covariance[~rest][:, rest] @ pulls, abs=1e-4)


def test_held_out_phrases_are_not_among_the_written_examples_and_are_mostly_right():
    held_out = everyday_phrases(HELD_OUT)
    written = {label.pair for label in everyday_phrases()}
    assert written.isdisjoint(label.pair for label in held_out)
    answers = AttributeSelector().select_pairs(label.pair for label in held_out)
    pairs = zip(answers, held_out, strict=True)
    assert np.mean([bool({*a.selected} & b.attributes) for a, b in pairs if b.attributes]) >= 0.8


def test_the_shipped_model_was_made_from_the_written_phrases():
    known = knowledge()
    rows = known.example_source == EVERYDAY
    readings = known.example_reading[rows]
    columns = (
        known.reading_adjective[readings],
        known.nouns[known.example_noun[rows]],
        known.attributes[known.reading_attribute[readings]],
    )
    assert {*zip(*columns, strict=True)} == {
        (pair.adjective, pair.noun or "", name)
        for pair, names in everyday_phrases() + everyday_sentences()
        for name in names or [NONE]
        if len(known.readings_of(pair.adjective)) != 1
    }
    assert {*known.attributes} <= {*read_inventory(BUILT_IN), NONE}


def test_nouns_of_one_kind_are_alike():
    soup, stew, debate = map(kinds_vector, ("soup", "stew", "debate"))
    assert soup @ stew > 2 * abs(soup @ debate) + 0.2
    assert not kinds_vector("zzyzx").any()


def test_an_inventory_needs_no_run(either_way):
    expected = {
        "great battery": "BATTERY",
        "great battery life": "BATTERY",
        "expensive battery": "PRICE",
        "dim display": "SCREEN",
        "funky screen": "MOJO",
        "great product": "",
    }
    assert chosen(*expected, inventory="inventory.csv") == list(expected.values())


def test_a_label_holds_and_moves_only_similar_phrases(either_way):
    labels = taught("hot soup,taste", "blorpy cake,texture", "old friend,none", "big dog,")
    asked = "Hot soups", "blorpy pie", "old friend", "long rope", "big dog"
    assert chosen(*asked, labels=labels) == ["TASTE", "TEXTURE", "", "LENGTH", "SIZE"]
    before, after = (
        dict(AttributeSelector(labels=each).select("hot stew").ranking)["TASTE"]
        for each in (None, labels)
    )
    assert after / (1 - after) > 2 * before / (1 - before)
    assert AttributeSelector(labels=labels).select("zorpy idea").selected is None


def test_a_label_with_a_sentence_is_for_that_sentence():
    rows = "great phone,Lasts all day!,battery", "great phone,Only $5.,price; mojo"
    labels = taught(*rows, header="phrase,sentence,attribute")
    selector = AttributeSelector(inventory="inventory.csv", labels=labels)
    assert selector.select("great phone", sentence="lasts all day").selected == ["BATTERY"]
    assert selector.select("great phone", sentence="Only $5.").selected == ["PRICE", "MOJO"]


def test_the_config_gives_labels_and_an_inventory_at_once():
    labels = taught("nice strap,mojo")
    Path("config.yaml").write_text(f"attributes: {{labels: {labels}, inventory: inventory.csv}}")
    assert chosen("nice strap", "cheap strap") == ["MOJO", "PRICE"]


@pytest.mark.parametrize(
    ("row", "message"),
    [("hot soup,TEMPRATURE", "line 2.*Did you mean TEMPERATURE"), ("...,size", "line 2")],
)
def test_a_bad_label_names_its_line(row, message):
    with pytest.raises(PhrasenseError, match=message):
        AttributeSelector(labels=taught(row))


@pytest.mark.parametrize("inventory", [None, "inventory.csv"])
def test_no_answer_depends_on_the_others(inventory):
    selector = AttributeSelector(inventory=inventory, labels=taught("short nap,none"))
    pairs = st.builds(
        Pair,
        st.sampled_from(["short", "great", "cheap", "other", "blorpy"]),
        st.sampled_from([None, "flight", "battery", "x(y"]),
        sentence=st.none() | st.text() | st.just("A short flight, and a cheap great battery."),
    )

    @settings(max_examples=20)
    @given(st.lists(pairs, max_size=4))
    def check(asked):
        together = list(selector.select_pairs(asked))
        for remembered in (built_in.readings, context.text_vector):
            remembered.cache_clear()
        assert together[::-1] == [next(selector.select_pairs([each])) for each in asked[::-1]]

    check()


def test_a_table_keeps_its_columns_and_can_come_back_as_labels(capsys):
    Path("in.csv").write_text("ID;Adjective;Noun\n007;short;flight\n=1;?;\n3;French;wine\n")
    assert main(["attributes", "--input", "in.csv", "--output", "out.csv"]) == 0
    with open("out.csv", newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [(row["ID"], row["input_Noun"], row["attribute"]) for row in rows] == [
        ("007", "flight", "DURATION"),
        ("'=1", "", ""),
        ("3", "wine", ""),
    ]
    Path("out.csv").write_text(Path("out.csv").read_text().replace("DURATION", "SPEED"))
    assert main(["attributes", "--json", "--input", "in.csv", "--labels", "out.csv"]) == 0
    first = json.loads(capsys.readouterr().out.splitlines()[0])
    assert (first["selected"], first["columns"]["ID"]) == (["SPEED"], "007")


def test_the_lack_of_a_run_is_said_once_and_a_named_folder_needs_one(caplog):
    with caplog.at_level(logging.WARNING):
        chosen("hot tea"), chosen("hot tea")
    assert caplog.text.count("no finished run") == 1
    with pytest.raises(PhrasenseError, match="no finished run"):
        AttributeSelector(".")
    with pytest.raises(PhrasenseError, match="It needs a run"):
        AttributeSelector(model="lexicon")


@pytest.mark.parametrize(
    ("tagged", "expected"),
    [
        ("a/DT long/JJ ,/, dull/JJ board/NN meetings/NNS", (True, "meeting")),
        ("the/DT tails/NNS of/IN the/DT cats/NNS were/VBD very/RB long/JJ", (True, "tail")),
        ("it/PRP has/VBZ been/VBN dull/JJ and/CC long/JJ ./.", (True, None)),
        ("they/PRP made/VBD it/PRP long/JJ ./.", (False, None)),
    ],
)
def test_semcor_adjectives_find_their_nouns(tagged, expected):
    words = [tuple(word.split("/")) for word in tagged.split()]
    assert described_noun(words, words.index(("long", "JJ"))) == expected
