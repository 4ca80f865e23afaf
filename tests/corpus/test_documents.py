import io
import sys

import pytest

from phrasense.corpus.documents import read_documents
from phrasense.english.documents import placed_sentences
from phrasense.errors import PhrasenseError
from phrasense.files import streams
from phrasense.run.config.corpus import Reading
from support.formats import FORMS, SAMPLES


def piped(data, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    return list(read_documents("-", Reading()))


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_same_sentences_from_standard_input(name, monkeypatch):
    documents = piped(SAMPLES[name], monkeypatch)
    sentences = [
        each for doc in documents for each in placed_sentences(doc.text, wrapped=doc.wrapped)
    ]
    assert [[token.text for token in each.tokens] for each in sentences] == FORMS
    assert all(document.id for document in documents)


def test_a_record_keeps_its_id_text_and_other_fields(monkeypatch):
    data = b'{"ID": 7, "text": " Hot.\\r\\n", "stars": 4.5, "tags": ["a"]}\n{"text": "Cold."}\n[]'
    assert [
        (each.id, each.text, each.columns, each.problem) for each in piped(data, monkeypatch)
    ] == [
        ("7", " Hot.\r\n", {"stars": 4.5, "tags": ["a"]}, None),
        ("stdin:2", "Cold.", {}, None),
        ("stdin:3", "", {}, "not a JSON object"),
    ]


def test_the_pieces_of_a_long_file_lie_at_their_offsets(monkeypatch):
    monkeypatch.setattr(streams, "BLOCK_CHARACTERS", 25)
    text = "The café\r\nwas warm.\r\n\r\n" * 9
    pieces = piped(text.encode("utf-8-sig"), monkeypatch)
    assert len(pieces) > 2
    assert "".join(piece.text for piece in pieces) == text
    assert all(text.startswith(piece.text, piece.offset) for piece in pieces)


def test_an_error_names_standard_input(monkeypatch):
    with pytest.raises(PhrasenseError, match="^stdin can't be read as PDF"):
        piped(b"%PDF-1.4", monkeypatch)
