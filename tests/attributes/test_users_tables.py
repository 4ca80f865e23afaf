import pytest

from phrasense.attributes.inventory import read_inventory
from phrasense.errors import PhrasenseError
from phrasense.run.config.attributes import AttributeSettings, Gold
from phrasense.study.attributes.gold.core_words import read_core_wordnet
from phrasense.study.attributes.gold.experiments import inventory_experiment, own_experiment
from phrasense.study.attributes.gold.query_source import query_source
from phrasense.study.attributes.gold.user_tables import attribute_nouns, read_gold

WORDNET = [
    {"name": "COLOR", "synonyms": ["hue"], "definition": "a visual attribute", "is_property": True}
]


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="table.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return str(tmp_path / name)

    return saved


@pytest.mark.parametrize(
    "text",
    [
        "COLOR red rose\nTASTE hot soup\nTEMPERATURE hot soup\n",
        "\ufeffCOLOUR\tred\trose\r\n\r\nTEMPERATURE  hot soup\r\nTASTE hot soup\r\nTASTE hot soup",
        "attribute adjective noun\nCOLOR red rose\nTASTE,TEMPERATURE hot soup",
        "My phrases\n\nNoun;Adjective;Attribute\nRose;Red;colour\n;;\nsoup;hot;taste, temperature",
        'phrase,attribute,note\nred rose,color,\nhot soup,"TASTE; TEMPERATURE",both',
    ],
)
def test_gold_tables_as_users_save_them(saved, text):
    assert read_gold(Gold(test=saved(text))) == [
        {
            "adjective": "hot",
            "noun": "soup",
            "attributes": ["TASTE", "TEMPERATURE"],
            "split": "test",
            "sentence": None,
        },
        {
            "adjective": "red",
            "noun": "rose",
            "attributes": ["COLOR"],
            "split": "test",
            "sentence": None,
        },
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no phrases"),
        ("COLOR red rose\nCOLOR red", "line 2"),
        ("red rose COLOR", "line 1"),
        ("attribute,adjective,noun\nCOLOR,red,rose\n,big,dog", "line 3"),
        ("attribute,phrase\nCOLOR,?!", "line 2"),
    ],
)
def test_a_bad_gold_table_names_the_place(saved, text, message):
    with pytest.raises(PhrasenseError, match=message):
        read_gold(Gold(test=saved(text)))


def test_a_subsets_table_gives_the_property_attributes(saved):
    subsets = saved("subset\tattribute\nPROPERTY\tCOLOUR\nPROPERTY\tAGE\nCORE\tSIZE", "subsets.tsv")
    gold = Gold(test=saved("COLOR red rose\nSIZE big dog\nSIZE red rose"), subsets=subsets)
    experiment = own_experiment("property", gold, WORDNET, None)
    assert [row["name"] for row in experiment.attributes] == ["AGE", "COLOR"]
    assert [row["attributes"] for row in experiment.phrases] == [["COLOR"]]


def test_an_inventory_keeps_its_names_and_falls_back_on_wordnet(saved):
    inventory = saved(
        "Attribute,Nouns,Definition\ncolour\nBattery life,runtime; battery life,hours"
    )
    gold = Gold(development=saved("COLOR red rose", "gold.txt"))
    experiment = inventory_experiment(inventory, gold, WORDNET)
    assert [(row["name"], row["nouns"], row["definition"]) for row in experiment.attributes] == [
        ("BATTERY_LIFE", ["runtime", "battery life"], "hours"),
        ("COLOUR", ["color", "colour"], "a visual attribute"),
    ]
    assert experiment.phrases[0]["attributes"] == ["COLOUR"]
    assert {"runtime", "speed"} <= set(attribute_nouns(AttributeSettings(inventory=inventory)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("attribute\nsize", "needs 2"),
        ("size\ncolor", "no header"),
        ("attribute,nouns\nsize,size\nSize,bulk", "line 3"),
        ("attribute\nsize\ncolor\n---", "line 4: --- is no name"),
    ],
)
def test_a_bad_inventory_names_the_cause(saved, text, message):
    with pytest.raises(PhrasenseError, match=message):
        read_inventory(saved(text))


def test_core_wordnet(saved, tmp_path):
    saved("a [hot%3:00:01::] [hot] of heat\r\n\r\nn [summer%1:28:00::] [summer]\r\n")
    assert read_core_wordnet(tmp_path / "table.txt") == {("adjective", "hot"), ("noun", "summer")}
    saved("a [hot%3:00:01::] [hot]\nsummer")
    with pytest.raises(PhrasenseError, match="line 2"):
        read_core_wordnet(tmp_path / "table.txt")


def test_which_attributes_queries_choose_among(saved):
    fitting, other = saved("COLOR red rose", "fitting.txt"), saved("AGE old dog", "other.txt")
    inventory = saved("attribute\ncolour\nsize")

    def source(**settings):
        return tuple(query_source(AttributeSettings(**settings)))

    assert source() == ("wordnet", "wordnet", ("wordnet", "all"))
    assert source(gold={"a": other}) == ("a", "a", ("wordnet", "ten"))
    assert source(gold={"a": other, "b": {"development": fitting}}) == ("b", "b", ("b", "all"))
    gold = {"a": {"development": other}}
    assert source(inventory=inventory, gold=gold) == ("inventory", None, ("wordnet", "ten"))
    gold["b"] = {"development": fitting}
    assert source(inventory=inventory, gold=gold) == ("inventory", "b", ("inventory", "all"))


def test_gold_phrases_are_read_as_queries_are(tmp_path):
    (tmp_path / "gold.tsv").write_text(
        "attribute\tphrase\nSIZE\tBig house.\nSIZE\tbig houses\nCOLOR\t“red rose”\n"
        "SIZE\tbig  child’s\nWEIGHT\tthe laptop is too heavy\nPRICE\tcheap\n",
        encoding="utf-8",
    )
    read = read_gold(Gold(test=str(tmp_path / "gold.tsv")))
    assert [(row["adjective"], row["noun"]) for row in read] == [
        ("big", "child"),
        ("big", "house"),
        ("cheap", ""),
        ("heavy", "laptop"),
        ("red", "rose"),
    ]
