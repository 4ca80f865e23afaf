"""Adjectives in text as people write it, with the real parser.

Each line of adjectives.tsv has a text and its findings, as `adjective>target`. `!` marks one that
is negated, `?` one that is not asserted, and `^` one inside a name. They are model-labelled.
"""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phrasense.annotation.findings import Source
from phrasense.annotation.parsed import parsed_batches
from phrasense.annotation.passages import passages_in
from phrasense.phrases.pairs import pairs_in

LINES = Path(__file__).with_name("adjectives.tsv").read_text(encoding="utf-8").splitlines()
CASES = dict(line.replace("\\n", "\n").partition("\t")[::2] for line in LINES if line[0] != "#")


def parsed(texts):
    passages = (each for text in texts for each in passages_in(text, Source(text)))
    return [sentence for batch in parsed_batches(passages) for sentence in batch]


def written(each):
    marks = "?" * (not each.asserted) + "!" * each.pair.negated
    target = f">{each.target.replace(' ', '_')}" if each.target else ""
    return marks + each.pair.adjective + target + "^" * each.in_name


@pytest.fixture(scope="module")
def found():
    findings = {text: [] for text in CASES}
    for sentence in parsed(CASES):
        findings[sentence.passage.source.document] += map(written, pairs_in(sentence.tree))
    return findings


@pytest.mark.parametrize("text", CASES)
def test_findings(found, text):
    assert " ".join(found[text]) == CASES[text]


WORDS = "the room staff is not only very clean light worn far from check - in , ; and but / . if ?"


@settings(max_examples=30)
@given(st.lists(st.lists(st.sampled_from([*WORDS.split(), "check-in"]), max_size=12), max_size=20))
def test_a_simplified_sentence_gets_one_whole_tree(sentences):
    for sentence in parsed(map(" ".join, sentences)):
        heads = sentence.tree["head"]
        assert sentence.tree["form"] == sentence.tokens and heads.count(0) == 1
        for head in heads:
            for _ in heads:
                head = head and heads[head - 1]
            assert head == 0
        assert all(each.start < each.end <= len(heads) for each in pairs_in(sentence.tree))
