"""Documents from folders, data frames, and files that are not plain text."""

import zipfile

import pandas as pd
import pyarrow as pa
import pytest

from phrasense.annotation.reading import passages_in_files
from phrasense.errors import PhrasenseError
from phrasense.files import streams
from phrasense.files.tables.writing import write_table
from support.formats import BNC, CONLLU, tabbed

PROSE = ["The café was warm.", "Salt & pepper are cheap."]


def texts(inputs, **reading):
    return [passage.text for passage in passages_in_files(inputs, **reading)]


def archive(path, parts):
    with zipfile.ZipFile(path, "w") as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return path


def test_a_word_file_is_read_without_its_deleted_text(tmp_path):
    body = (
        "<p><r><t>The caf</t></r><r><rPr><b/></rPr><t>é was </t></r>"
        "<del><r><delText>cold</delText></r></del><ins><r><t>warm.</t></r></ins></p>"
        "<tbl><tr><tc><p><r><t>Salt &amp; pepper are cheap.</t></r></p></tc></tr></tbl>"
    )
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    parts = {"word/document.xml": f'<document xmlns="{space}"><body>{body}</body></document>'}
    assert texts(archive(tmp_path / "letter.docx", parts)) == PROSE


def test_an_ebook_is_read_in_the_order_of_its_spine(tmp_path):
    page = "<html><head><title>Title</title></head><body><p>{}</p></body></html>"
    item = '<item id="{}" href="{}.xhtml" media-type="application/xhtml+xml"/>'
    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": (
            '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
            '<rootfile full-path="book.opf"/></rootfiles></container>'
        ),
        "book.opf": (
            '<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/><manifest>'
            f"{item.format('a', 'a')}{item.format('b', 'part%20b')}</manifest>"
            '<spine><itemref idref="b"/><itemref idref="a"/></spine></package>'
        ),
        "a.xhtml": page.format("Salt &amp; pepper\nare <i>cheap</i>."),
        "part b.xhtml": page.format(PROSE[0]),
    }
    assert texts(archive(tmp_path / "story.epub", parts)) == PROSE


@pytest.mark.slow
def test_a_pdf_is_read_across_lines_and_pages_and_a_scan_is_named(tmp_path):
    from matplotlib.backends.backend_pdf import PdfPages
    from matplotlib.figure import Figure

    def pdf(*pages):
        with PdfPages(path := tmp_path / "report.pdf") as file:
            for text in pages:
                (figure := Figure()).text(0.1, 0.5, text)
                file.savefig(figure)
        return path

    assert texts(pdf("The café was warm. Salt & pep-\nper are", "cheap.")) == PROSE
    with pytest.raises(PhrasenseError, match="OCR"):
        texts(pdf(""))


def test_excels_unicode_text_is_a_table(tmp_path):
    (path := tmp_path / "a.txt").write_text("shop\ttext\r\nCafé\tIt was hot.\r\n", "utf-16")
    (passage,) = passages_in_files(path)
    assert (passage.text, passage.source.columns) == ("It was hot.", {"shop": "Café"})


def test_a_space_after_each_separator_is_no_part_of_a_cell(tmp_path):
    (path := tmp_path / "a.csv").write_text("id, day, text\n7, 2024-03-14, It was hot.\n")
    (passage,) = passages_in_files(path)
    assert (passage.text, passage.source.columns) == ("It was hot.", {"day": "2024-03-14"})


def test_bytes_outside_the_encoding_reach_no_result(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK_CHARACTERS", 8)
    (path := tmp_path / "a.csv").write_text("shop,text\r\nA,It was hot.\r\nCafé,Red.", "cp1252")
    with pytest.raises(PhrasenseError, match="line 3: .*--encoding"):
        next(passages_in_files(path))
    assert [*passages_in_files(path, encoding="cp1252")][1].source.columns == {"shop": "Café"}


def test_half_an_emoji_in_any_field_can_be_written(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"text": "It was hot.", "name": "Al\\ud83d"}')
    assert next(passages_in_files(path)).source.columns == {"name": "Al\ufffd"}


def test_a_folder_is_read_without_our_output_and_what_cannot_be_read(tmp_path, caplog):
    (tmp_path / "a.txt").write_text(PROSE[0])
    (tmp_path / "b.docx").write_text("damaged")
    (tmp_path / "c.json").write_text('[{"text": "It was half there."}, {"te')
    (tmp_path / "corrected.csv").write_text("document,start,end,text,sentence\n1,0,3,hot,Hot.")
    (tmp_path / "d.txt").write_text(PROSE[1])
    write_table(tmp_path / "found.csv", {"text": str}, [{"text": "It was ours."}])
    assert texts([tmp_path, tmp_path / "a.txt"]) == PROSE
    assert all(name in caplog.text for name in ("b.docx", "c.json", "corrected.csv", "found.csv"))
    assert texts(tmp_path / "found.csv") == ["It was ours."]
    with pytest.raises(PhrasenseError, match="None of the 2 files"):
        texts([tmp_path / "b.docx", tmp_path / "c.json"])


@pytest.mark.parametrize("table", [pd.DataFrame, pa.table])
def test_a_table_in_memory_is_read_as_its_file_would_be(table):
    columns = {"id": [7, None], "Review": PROSE, "day": pd.to_datetime(["2024-03-01", None])}
    shares = []
    passages = passages_in_files(table(columns), text_column="review", progress=shares.append)
    assert [(each.source.document, each.text, each.source.columns) for each in passages] == [
        ("7", PROSE[0], {"day": "2024-03-01"}),
        ("table:2", PROSE[1], {"day": None}),
    ]
    assert shares == [0, len(PROSE[0]) / len("".join(PROSE))]


def test_a_tokenised_corpus_has_its_documents_columns(tmp_path):
    (tmp_path / "a.xml").write_text(BNC.replace("<stext>", '<stext type="CONVRSN">'))
    conllu = CONLLU.replace("# newdoc\n", "# newdoc\n# meta::genre = news\n", 1)
    (tmp_path / "b.conllu").write_text(tabbed(conllu))
    assert [each.source.columns for each in passages_in_files(tmp_path)] == [
        *[{"mode": "spoken", "type": "CONVRSN"}] * 2,
        {"genre": "news"},
        {},
    ]
