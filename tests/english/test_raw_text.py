"""Tokens, sentences and their places. The expected values are model-labelled."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.english.documents import placed_sentences, split_sentences
from phrasense.english.sentences import sentence_spans
from phrasense.english.tokens import normal_token, token_spans, tokenize

LINES = Path(__file__).with_name("raw_text_cases.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


def sentences_of(text):
    return [text[start:end] for start, end in sentence_spans(text)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fault"])
def test_reported_faults(case):
    split = tokenize if case["kind"] == "tokens" else sentences_of
    assert split(case["input"]) == case["expected"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Lee's dog-tired cat isn't 1,200.50", "Dr. Lee 's dog - tired cat is n't 1,200.50"),
        ("Yes, ma'am, rock'n'roll o'er O'Neil's", "Yes , ma'am , rock'n'roll o'er O'Neil 's"),
        ("CANNOT, Cannot. A knot", "CAN NOT , Can not . A knot"),
        ("it`s, he´ll, donʼt, we‘ve, it‘s", "it `s , he ´ll , do nʼt , we ‘ve , it ‘s"),
        ("shouldn't've ‘said’ the dogs' 'tis", "should n't 've ‘ said ’ the dogs ' ' tis"),
        ('_very red_, _"Go!"_ _I_\'m (_sic_)', 'very red , " Go ! " I \'m ( sic )'),
        ("file_name and ____ stay", "file_name and ____ stay"),
        ("eﬃcient, ſo diﬀi\xad\ncult\ufeff", "efficient , so difficult"),
        ("beau-\r\n  tiful, TEM-\nPERATURE, high-\nly", "beautiful , TEMPERATURE , highly"),
        ("well-\nknown, twenty-\nfive, pre-\nRoman", "well - known , twenty - five , pre - Roman"),
        ("mother-\nin-law, face-to-\nface", "mother - in - law , face - to - face"),
        ("dog-\ntired some-\nthing Eliza-\nbeth", "dog - tired something Elizabeth"),
        ("cold--\nand 1914-\n18", "cold -- and 1914 - 18"),
        ("a hot stove² of 3 km²", "a hot stove ² of 3 km²"),
    ],
)
def test_tokens(text, expected):
    assert tokenize(text) == expected.split()


def test_every_apostrophe_has_one_normal_form():
    assert {normal_token(tokenize(f"DON{mark}T")[1]) for mark in "'’´`ʼ"} == {"n't"}


@pytest.mark.parametrize(
    "marked",
    [
        '"Why?" she said. |"No!" |He left.',
        '"Run!" Aunt Polly shouted at him. |"Why?" I asked. |"Go!" |Tom said nothing.',
        '"Now?" Sue groaned. |"Is it far?" |Anna looked away.^2 |It was.',
        "The U.S. Army met J. A. Smith and I. M. Pei at 5 p.m. on Monday.",
        "We met at 5 p.m. |Then we ate on Baker St. |It rained in St. Louis.",
        "a tired man . |he slept ! |why ? |no one knows",
        "Is it worth it? |not really. |Alas! he said. |Yahoo! is old.",
        "See fig. 3, ch. 4 and Art. 12 of Roe v. Wade. |12 judges sat.",
        "Add 2 tbsp. oil and 3 oz. butter, etc. |Stir well.",
        "It is 5 in. long. |We went in. |nobody was there.",
        "It closed.[citation needed] |It fell.12 |It rose.[1][2] |It sank.† |It ended.",
        "It was cheap.|I kept it!|Then Mr.Smith used Amazon.Com and www.Example.org daily.",
        "Love it! :) |Works well 😀. |_So good._ |„Ja.“ |Yes.",
        "Steps: 1. Mix. |2. Bake. |iii. Eat.",
        "The soup was\nvery hot, said Mrs.\nWeston to\nAnna.",
        "CHAPTER I.\n|It began.\n\n|No stop here\n\n|and none here",
        "# Soup\n|hot and good.\n|* one\n|* two",
        "The early years of the painter in Holland and France\n|He grew up on a farm.",
        "Great colour\n|Battery life is short\n|Too heavy for me",
        "good value\n|bad battery",
        "nice.\n|fast delivery\n|the case cracked after two weeks of use\n|ok\n|too small\n|meh",
        "It had been raining since the morning, and nobody in the house had seen\n"
        "Anna leave by the garden door, which had stood open all week, as\nshe liked it.",
        "The rain came down upon the hill,\nAnd all the sheep\nLay still.",
    ],
)
def test_sentences(marked):
    assert sentences_of(marked.replace("|", "")) == [each.strip() for each in marked.split("|")]


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ("<b>Hot</b> &amp;amp; cold<br/>Next", ["Hot & cold", "Next"]),
        ("<style>p {}</style><!-- no --><li>One<li>Two", ["One", "Two"]),
        ("Press <Enter> if a < b, R&D; or &#233;", ["Press < Enter > if a < b , R & D ; or é"]),
        ("I got *cold* feet, 2*3*4.", ["I got cold feet , 2 * 3 * 4 ."]),
        (
            "Title\n*** START OF THIS PROJECT GUTENBERG EBOOK A\nB ***\nProduced by Us\n\nOne.\n\n"
            "End of Project Gutenberg's A B\n*** END OF THIS PROJECT GUTENBERG EBOOK ***\nTerms.\n"
            "*** START OF THE PROJECT GUTENBERG EBOOK C ***\nTwo.",
            ["One .", "Two ."],
        ),
    ],
)
def test_markup_and_boilerplate_are_not_prose(document, expected):
    assert [" ".join(tokens) for _, _, tokens in split_sentences(document)] == expected


def test_places_are_those_of_the_document_as_given():
    document = "<p>A _ﬁne_ caf&eacute;.</p>\r\nThe tem-\r\nperature's <i>hi\xadgh</i>."
    assert [
        [document[token.start : token.end] for token in sentence.tokens]
        for sentence in placed_sentences(document)
    ] == [["A", "ﬁne", "caf&eacute;", "."], ["The", "tem-\r\nperature", "'s", "hi\xadgh", "."]]


PIECES = ["a", "Z", "The", "n't", "no", *" .!?\"'-1,\n"]
PLAIN = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
ODD = st.sampled_from([*PIECES, *"_\xadﬁ\r*", "-\n", "<b>", "<p>", "&amp;", "&lt;br&gt;"])
MESSY = st.lists(ODD | st.characters(codec="utf-8"), max_size=40).map("".join)


@given(PLAIN.filter(lambda text: "-" not in text or "\n" not in text))
def test_no_character_of_plain_text_is_lost_or_repeated(text):
    tokens = [token for sentence in placed_sentences(text) for token in sentence.tokens]
    assert "".join(token.text for token in tokens) == "".join(text.split())
    assert all(text[token.start : token.end] == token.text for token in tokens)


@given(MESSY)
def test_the_fast_and_the_placed_readings_agree(text):
    assert [token.text for token in token_spans(text)] == tokenize(text)
    placed = list(placed_sentences(text))
    tokens = [token for sentence in placed for token in sentence.tokens]
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)
    assert all(0 <= token.start < token.end <= len(text) for token in tokens)
    if text.isascii():
        assert [(each.text, [token.text for token in each.tokens]) for each in placed] == [
            (sentence, tokens) for _, sentence, tokens in split_sentences(text)
        ]
