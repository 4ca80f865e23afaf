"""Running text, with the real parser and the shipped models."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.passages import MAX_TOKENS, passages_of
from phrasense.corpus.readers.batches import Document
from phrasense.errors import PhrasenseError

STORY = (
    "﻿CHAPTER I\r\n\r\nThe soup was not _hot_, but the bread was warm and soft. Too much red\r\n"
    "tape delayed the permit.\r\n\r\n<p>He wrapped the box in red tape and shiny paper.</p>"
).removeprefix("﻿")


@pytest.fixture(scope="module")
def annotator():
    return Annotator()


def adjectives(findings):
    return [(f.adjective, f.noun, f.negated) for f in findings if f.kind == "attribute"]


def idioms(findings):
    return [found for found in findings if found.kind == "idiom"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We crossed a narrow bridge.", [("narrow", "bridge", False)]),
        ("The rooms aren't clean.", [("clean", "room", True)]),
        ("The laptop is light and fast.", [("light", "laptop", False), ("fast", "laptop", False)]),
        ("The tea and the soup were cold.", [("cold", "tea", False), ("cold", "soup", False)]),
        ("It is too heavy.", [("heavy", None, False)]),
    ],
)
def test_adjectives_have_their_noun_and_negation(annotator, text, expected):
    assert adjectives(annotator.annotate(text)) == expected


def test_places_count_the_characters_of_the_text_as_given(annotator):
    findings = annotator.annotate(STORY)
    assert [f.start for f in findings] == sorted(f.start for f in findings)
    assert all(STORY[f.start : f.end] == f.text for f in findings)
    assert [f.text for f in idioms(findings)] == ["red\r\ntape", "red tape"]
    assert findings[0].sentence.endswith("but the bread was warm and soft.")


def test_an_adjective_has_no_attribute_inside_an_idiomatic_use_or_a_name(annotator):
    findings = annotator.annotate(STORY)
    idiomatic, literal = idioms(findings)
    assert idiomatic.literal < 0.5 < literal.literal
    assert idiomatic.meaning
    assert [f.attribute for f in findings if f.text == "red"] == [None, "COLOR"]
    assert not any(f.attribute for f in annotator.annotate("We flew to New York and Long Island."))


def test_an_adjective_that_only_stands_within_an_idiom_keeps_its_attribute(annotator):
    findings = annotator.annotate("They gave the young manager the cold shoulder.")
    assert {f.text: f.attribute for f in findings if f.kind == "attribute"} == {
        "young": "AGE",
        "cold": None,
    }


def test_an_attribute_below_the_least_confidence_is_withheld(annotator):
    text = "The soup was hot, the bass was muddy and the room was small."
    found = annotator.annotate(text)
    least = max(each.confidence or 0 for each in found)
    expected = [each.attribute if each.confidence == least else None for each in found]
    assert expected != [each.attribute for each in found]
    assert [each.attribute for each in Annotator(min_confidence=least).annotate(text)] == expected
    with pytest.raises(PhrasenseError, match="0 to 1"):
        Annotator(min_confidence=50)


def answers_to(annotator, text):
    """All but what quotes the user's own spelling."""
    findings = annotator.annotate(text)
    assert all(text[found.start : found.end] == found.text for found in findings)
    spelt = dict.fromkeys(["start", "end", "text", "sentence"])
    return [found.as_dict() | spelt for found in findings]


QUOTED = st.sampled_from(
    [
        "The chef's soup wasn't <hot>, and the guests' rooms aren't clean.",
        "<It's a piece of cake,> said the tall waiter. I'd like a <quiet> room, if there's one.",
        "We couldn't be happier! They've spilled the beans about the <cheap> check-in.",
        "Room clean, staff friendly - but don't expect a bright idea. Isn't the pool cold?",
    ]
)


def with_marks(text, apostrophe="'", quotes='""'):
    return text.replace("'", apostrophe).replace("<", quotes[0]).replace(">", quotes[1])


@settings(max_examples=30)
@given(QUOTED, st.sampled_from("'’‘´`ʼ"), st.sampled_from(["“”", "‘’", "''", "«»", "„“", '""']))
def test_the_kind_of_apostrophe_or_quote_changes_no_finding(annotator, text, apostrophe, quotes):
    expected = answers_to(annotator, with_marks(text))
    assert expected and answers_to(annotator, with_marks(text, apostrophe, quotes)) == expected


@settings(max_examples=40)
@given(QUOTED, st.sampled_from(["😍", "🤮🤮", "👍🏽", "❤️", "👩‍🍳", "🇬🇧", "⭐"]), st.data())
def test_an_added_emoji_changes_no_finding(annotator, text, emoji, data):
    words = with_marks(text).split()
    at = data.draw(st.integers(0, len(words) - 1))
    forms = [r"\g<0>@", r"\g<0> @", r"@ \g<0>", r"@\g<0>"]
    stretch = data.draw(st.sampled_from([".+", r"^[\w'-]+"]))
    words[at] = re.sub(stretch, data.draw(st.sampled_from(forms)), words[at]).replace("@", emoji)
    assert answers_to(annotator, " ".join(words)) == answers_to(annotator, with_marks(text))


@pytest.mark.parametrize("case", [str.title, str.upper])
def test_capitals_give_what_sentence_case_gives(annotator, case):
    text = "Cold soup and a bright idea from London"
    assert answers_to(annotator, case(text)) == answers_to(annotator, text)


def test_a_sentence_is_shown_as_it_was_written(annotator):
    (found,) = annotator.annotate("😍 The BED isn’t soft 😍")
    assert (found.sentence, found.text, found.negated) == ("😍 The BED isn’t soft 😍", "soft", True)


def test_other_languages_are_counted_and_reported(annotator, tmp_path, caplog):
    (tmp_path / "in.csv").write_text(
        "id,text\na,The soup was cold.\nb,El personal fue poco amable. Hotel normal.\n"
        "c,De kamer was schoon en het bed was erg hard. The view was lovely.\n"
    )
    assert [f.text for f in annotator.annotate_files(tmp_path / "in.csv")] == ["cold", "lovely"]
    assert "3 sentences in 2 documents ('b', 'c')" in caplog.text


def test_a_table_in_memory_is_read_as_a_file_is(annotator):
    table = pa.table({"id": ["a"], "stars": [2], "text": ["The battery life is short."]})
    (found,) = annotator.annotate_files(table)
    assert (found.document, found.columns, found.target) == ("a", {"stars": 2}, "battery life")


def test_a_sentence_is_answered_the_same_in_any_company(annotator):
    sentences = ["He spilled the beans about the long meeting.", "A long rope lay in hot water."]

    def answers(text):
        return [{**f.as_dict(), "start": 0, "end": 0} for f in annotator.annotate(text)]

    assert answers(" ".join(sentences)) == answers(sentences[0]) + answers(sentences[1])


def test_a_users_idioms_add_to_the_lexicon_or_replace_it(tmp_path):
    (tmp_path / "own.csv").write_text(
        "Phrase;Meaning\nto feed the zorblat;stall\nspill the beans;\n"
    )
    text = "He fed the zorblats, spilled the beans and kicked the bucket."
    added = idioms(Annotator(phrases=tmp_path / "own.csv").annotate(text))
    assert [f.phrase for f in added] == [
        "to feed the zorblat",
        "spill the beans",
        "kick the bucket",
    ]
    assert added[0].meaning == "stall"
    assert added[1].meaning
    alone = Annotator(phrases=tmp_path / "own.csv", lexicon=False).annotate(text)
    assert idioms(alone) == added[:2]


def test_a_very_long_sentence_is_read_in_parts(annotator):
    text = "we saw a red car , " * 100
    assert max(len(each.tokens) for each in passages_of(Document(1, 1, text))) <= MAX_TOKENS
    assert [f.start for f in annotator.annotate(text)] == list(range(9, len(text), 19))


@settings(max_examples=40)
@given(
    st.lists(
        st.sampled_from(["red ", "tape", "hot", "-\n", "&amp;", "<b>", "\xad", ". "])
        | st.text(max_size=3)
    )
)
def test_any_text_gives_findings_that_lie_in_it(annotator, parts):
    text = "".join(parts)
    for found in annotator.annotate(text):
        assert found.text and text[found.start : found.end] == found.text
        json.dumps(found.as_dict(), allow_nan=False)


def test_records_keep_their_ids_and_columns_and_the_unreadable_are_counted(
    annotator, tmp_path, caplog
):
    path = tmp_path / "reviews.jsonl"
    path.write_text(
        '{"id": "a7", "stars": 2, "body": "A heavy box."}\nnot JSON\n{"body": "", "stars": 1}\n'
        '{"body": "A small box."}\n'
    )
    findings = list(annotator.annotate_files(path, text_column="body"))
    assert [(f.document, f.columns) for f in findings] == [("a7", {"stars": 2}), (f"{path}:4", {})]
    assert "line 2: left out: not a JSON object" in caplog.text
    assert "line 3: the record has no text" in caplog.text
    with pytest.raises(PhrasenseError, match="text-column"):
        list(annotator.annotate_files(path))


@pytest.mark.slow
def test_a_first_call_loads_little_of_the_package(tmp_path):
    script = (
        "import sys; from phrasense.annotation.annotator import Annotator;"
        "list(Annotator().annotate('He got cold feet after the hot summer.'));"
        "print(*(m.__file__ for n, m in sys.modules.items() if n.startswith('phrasense')), sep='|')"
    )
    files = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert "/study/" not in files
    assert sum(Path(each).read_bytes().count(b"\n") for each in files.strip().split("|")) <= 7_500
