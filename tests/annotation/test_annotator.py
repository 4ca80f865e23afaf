"""Running text, with the real parser and the shipped models."""

import json

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.component import make_component  # noqa: F401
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


def test_the_spacy_component_gives_the_same_findings(annotator):
    text = "The tea and the soup were cold. He spilled the beans about the merger."
    nlp = spacy.blank("en")
    nlp.add_pipe("phrasense")
    doc = nlp(text)
    spans = [*doc.spans["attributes"], *doc.spans["idioms"]]
    assert [(span.text, span.label_) for span in spans] == [
        *[("cold", "TEMPERATURE")] * 2,
        ("spilled the beans", "idiomatic"),
    ]
    assert [span._.phrasense for span in spans] == [f.as_dict() for f in annotator.annotate(text)]
