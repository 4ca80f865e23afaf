"""The spaCy component."""

import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.component import make_component  # noqa: F401

TEXT = "The tea and the soup were cold. He spilled the beans about the merger."


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("phrasense", config={"min_confidence": 0.1})
    return pipeline


def spans(doc):
    return [*doc.spans["attributes"], *doc.spans["idioms"]]


def details(doc):
    return [span._.phrasense for span in spans(doc)]


def test_it_gives_the_annotators_findings(nlp):
    doc = nlp(TEXT)
    assert [(span.text, span.label_) for span in spans(doc)] == [
        *[("cold", "TEMPERATURE")] * 2,
        ("spilled the beans", "idiomatic"),
    ]
    assert details(doc) == doc._.phrasense == [f.as_dict() for f in Annotator().annotate(TEXT)]


def test_it_can_be_pickled_for_a_spawned_process(nlp):
    before = details(nlp(TEXT))
    copy = pickle.loads(pickle.dumps(nlp.get_pipe("phrasense")))
    assert details(copy(nlp.make_doc(TEXT))) == before


def test_details_follow_their_spans_into_a_joined_document(nlp):
    joined = Doc.from_docs([nlp("A hot day."), nlp(TEXT)])
    found = details(joined)
    assert [each.get("noun") for each in found] == ["day", "tea", "soup", None]
    assert all(joined.text[each["start"] : each["end"]] == each["text"] for each in found)


@pytest.mark.parametrize("text", [TEXT, "Dogs bark."])
def test_details_survive_json_and_docbin(nlp, text):
    doc = nlp(text)
    assert details(Doc(nlp.vocab).from_json(doc.to_json(underscore=["phrasense"]))) == details(doc)
    stored = DocBin(store_user_data=True).from_bytes(
        DocBin(docs=[doc], store_user_data=True).to_bytes()
    )
    assert details(next(stored.get_docs(spacy.blank("en").vocab))) == details(doc)
