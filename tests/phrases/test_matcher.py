"""Whether a sentence holds a phrase. The values in matches.tsv are model-labelled.

`holds` is yes, no, or given: only where a user says that the sentence has the phrase.
"""

from pathlib import Path

import pyarrow as pa
import pytest

from phrasense.corpus.parsing import universal_trees
from phrasense.english.tokens import tokenize
from phrasense.phrases.collection import matches_in
from phrasense.phrases.matching import SCATTERED, Matcher, closest, find_use, locate
from phrasense.phrases.phrase import analyse, phrase_problem, stored_word
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import SENTENCES
from phrasense.words.text import Text

_LINES = Path(__file__).with_name("matches.tsv").read_text(encoding="utf-8").splitlines()
CASES = [line.split("\t") for line in _LINES[1:]]


def parsed(sentences):
    rows = [
        {"id": f"text:{n}", "document": n, "hash": n, "form": tokenize(sentence)}
        for n, sentence in enumerate(sentences)
    ]
    return universal_trees(SENTENCES.table(rows), Parser()).to_pylist()


@pytest.mark.parametrize(("phrase", "sentence", "holds"), CASES)
def test_given_sentences_and_running_text(phrase, sentence, holds):
    assert bool(locate(phrase, sentence)) == (holds != "no")
    assert bool(Matcher([phrase]).find(tokenize(sentence))) == (holds == "yes")


def test_the_parsers_trees_drop_no_true_use():
    true = [case for case in CASES if case[2] == "yes"]
    trees = parsed(sentence for _, sentence, _ in true)
    pairs = zip(true, trees, strict=True)
    assert [case for case, tree in pairs if not closest(case[0], tree["form"], tree)] == []


def test_a_tree_refuses_a_word_that_only_modifies_the_next():
    [tree] = parsed(["She dropped her ball gown."])
    assert closest("drop the ball", tree["form"])
    assert not closest("drop the ball", tree["form"], tree)


def test_a_list_and_a_shard_give_what_each_phrase_gives_in_each_sentence():
    matcher = Matcher(phrase for phrase, _, _ in CASES)
    sentences = [tokenize(sentence.lower()) for _, sentence, _ in CASES]
    singles = [Matcher([phrase.text]) for phrase in matcher.phrases]
    alone = [{match for each in singles for match in each.find(own)} for own in sentences]
    shard = Text(pa.table({"form": sentences, "document": range(len(sentences))}))
    found = {row: set(matches) for row, matches in matches_in(shard, matcher)}
    assert found == {row: matches for row, matches in enumerate(alone) if matches}


@pytest.mark.parametrize(
    ("phrase", "sentence", "text"),
    [
        ("spill the beans", "So _she spilled\n the beans_.", "spilled\n the beans"),
        ("white elephant", "A white ele\u00adphant!", "white ele\u00adphant"),
        ("one's cup of tea", "It is not my cup of tea.", "my cup of tea"),
        ("a piece of cake", "It was a piece of cake.", "a piece of cake"),
        ("(as) cool as a cucumber", "He is as cool as a cucumber.", "as cool as a cucumber"),
        ("drop the ball", "He dropped a ball, and she dropped the ball.", "dropped the ball"),
    ],
)
def test_the_place_of_a_use_in_the_raw_sentence(phrase, sentence, text):
    use = locate(phrase, sentence)
    assert sentence[use.start : use.end] == text


def test_every_use_in_a_sentence_is_found_once():
    found = Matcher(["side by side", "red tape"]).find(tokenize("Red tape, side by side, red tape"))
    assert [match.places for match in found] == [(0, 1), (3, 4, 5), (7, 8)]


def test_repeated_words_do_not_multiply_the_search():
    assert len(Matcher([" ".join(["ha"] * 20)]).find(["ha"] * 200)) == 10


@pytest.mark.parametrize("text", ["", "dog", "the a", "someone's (the)", "x/" * 400, "a/the (a)"])
def test_what_cannot_be_looked_for_has_a_reason(text):
    assert phrase_problem(text)


def test_the_words_of_an_older_run_are_found_under_their_old_lemmas():
    words = [*analyse("tea leaves").words, *analyse("endangered species").words]
    assert words == ["tea", "leaf", "endangered", "species"]
    old = ["tea", "leave", "endangered", "specie"]
    assert [stored_word(word, old) for word in words] == old


@pytest.mark.parametrize(
    ("phrase", "sentence", "text"),
    [
        ("in the black", "In May she was dressed in black.", "in black"),
        ("upset the apple cart", "Don't upset the applecart.", "upset the applecart"),
        ("cold feet", "His feet, like the day, grew cold.", "feet, like the day, grew cold"),
        ("cold feet", "His feet grew warm.", None),
        ("side by side", "Stand by the side door.", None),
    ],
)
def test_a_sentence_that_has_only_the_words_gives_their_shortest_stretch(phrase, sentence, text):
    use = find_use(phrase, sentence)
    assert (use and (use.text, use.departures)) == (text and (text, (SCATTERED,)))
