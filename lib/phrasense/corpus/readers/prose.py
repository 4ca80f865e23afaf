"""The prose of Word, EPUB and PDF files. Each file is one document."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from phrasense.errors import PhrasenseError
from phrasense.files import Document
from phrasense.files.streams import check_unpacked_size, open_bytes, storable
from phrasense.run.config.corpus import Reading

# What a chapter has besides its text: all before its body, and a table of contents.
_FRAME = re.compile(r"\A.*?<body\b[^>]*>|<nav\b.*?</nav>", re.DOTALL)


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
    # Word and EPUB give HTML, whose tags are dropped as those of any text are.
    yield Document(1, 1, storable(text), wrapped=kind == "pdf")


def _archive(path: Path) -> io.BytesIO:
    with open_bytes(path) as stream:
        data = io.BytesIO(stream.read())
    check_unpacked_size(path, zipfile.ZipFile(data))
    data.seek(0)
    return data


def _docx(path: Path) -> str:
    import mammoth

    return mammoth.convert_to_html(_archive(path), convert_image=lambda image: []).value


def _epub(path: Path) -> str:
    from fast_ebook import epub

    book = epub.read_epub(_archive(path).getvalue())
    chapters = (book.get_item_with_id(name) for name, _ in book.get_spine())
    pages = (chapter.get_content().decode() for chapter in chapters if chapter)
    return "\n".join(" ".join(_FRAME.sub("", page).split()) for page in pages)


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
