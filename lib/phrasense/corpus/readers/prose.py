"""The prose of Word, EPUB and PDF files. Each file is one document."""

import html
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote, urljoin
from xml.etree import ElementTree

from phrasense.errors import PhrasenseError
from phrasense.files import Document
from phrasense.files.streams import check_unpacked_size, open_bytes, storable
from phrasense.run.config.corpus import Reading

# A raised number marks a footnote, and `pre` holds code.
_NO_PROSE = re.compile(r"<(head|nav|script|style|sup|pre)\b[^>]*(?<!/)>.*?</\1>|<!--.*?-->")
_LINE_END = re.compile(r"</(?:p|div|h\d|li|d[dt]|t[dh]|blockquote|aside|figcaption)>|<br\b[^<>]*>")
_TAG = re.compile(r"<[^<>]*>")


def read(kind: str, path: Path, settings: Reading) -> Iterator[Document]:
    try:
        text = EXTRACTORS[kind](path)
    except PhrasenseError:
        raise
    except Exception as error:  # The libraries have no error class in common for a damaged file.
        raise PhrasenseError(
            f"{path} can't be read as {kind.upper()} ({error}). "
            "Save it again, without a password or DRM."
        ) from error
    yield Document(1, 1, storable(text), wrapped=kind == "pdf")


def _archive(path: Path) -> io.BytesIO:
    with open_bytes(path) as stream:
        data = io.BytesIO(stream.read())
    check_unpacked_size(path, zipfile.ZipFile(data))
    data.seek(0)
    return data


def _plain(xhtml: str) -> str:
    """A paragraph a line."""
    text = _NO_PROSE.sub("", " ".join(xhtml.split()))
    return html.unescape(_TAG.sub("", _LINE_END.sub("\n", text)))


def _docx(path: Path) -> str:
    import mammoth

    return _plain(mammoth.convert_to_html(_archive(path), convert_image=lambda image: []).value)


def _epub(path: Path) -> str:
    book = zipfile.ZipFile(_archive(path))
    container = ElementTree.fromstring(book.read("META-INF/container.xml"))
    listing = container.findall(".//{*}rootfile")[0].attrib["full-path"]
    package = ElementTree.fromstring(book.read(listing))
    places = {item.get("id"): item.attrib["href"] for item in package.findall(".//{*}item")}
    chapters = (places[each.get("idref")] for each in package.findall(".//{*}itemref"))
    pages = (book.read(unquote(urljoin(listing, chapter))) for chapter in chapters)
    return "\n".join(_plain(page.decode("utf-8-sig")) for page in pages)


def _pdf(path: Path) -> str:
    import pypdfium2

    with open_bytes(path) as stream:
        pages = pypdfium2.PdfDocument(stream.read())
    text = "\n".join(page.get_textpage().get_text_bounded() for page in pages)
    if not text.strip():
        raise PhrasenseError(f"{path} has only pictures of its pages. Run it through OCR first.")
    # PDFium gives this for a hyphen that ends a line, and drops the line's end.
    return text.replace("\x02", "-\n")


EXTRACTORS: dict[str, Callable[[Path], str]] = {
    "docx": _docx,
    "epub": _epub,
    "pdf": _pdf,
}
