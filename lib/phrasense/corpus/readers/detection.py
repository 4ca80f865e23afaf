"""Tell a corpus file's format from its name and first lines, or name it and refuse it."""

import re
from pathlib import Path

from phrasense.errors import PhrasenseError
from phrasense.files.streams import inner_suffix, open_bytes, open_text
from phrasense.files.tables.delimited import possible_headers
from phrasense.files.tables.header import column_key
from phrasense.files.tables.records import BINARY, SIGNATURES, START, SUFFIXES
from phrasense.run.config.corpus import Reading

_TITLE_LINES = 10
_FIELD = r"[^\t\r\n]+"
_WACKY = START + r"<(?:text|s|corpus|\?xml)\b(?s:.*?)^"
# Matched in this order against the start of the file.
_SIGNATURES = SIGNATURES | {
    "pdf": START + "%PDF-",
    "epub": r"\APK\x03\x04(?s:.{26})mimetype(?s:.{0,60})application/epub",
    "docx": r"\APK\x03\x04(?s:.*)word/",
    "wikiextractor": START + r"<doc(?: .*)?>\s*$(?!\s*<(?!/doc))",
    "bnc": START + r"(?:<[?!](?s:.*?))?<bncDoc\b",
    "pukwac": _WACKY + rf"(?:{_FIELD}\t){{3}}\d+\t\d+\t{_FIELD}",
    "ukwac": _WACKY + rf"{_FIELD}\t{_FIELD}\t{_FIELD}\r?$",
    "conllu": rf"^1(?:\t{_FIELD}){{5}}\t(?:\d+|_)(?:\t{_FIELD}){{3}}\r?$",
}
_SUFFIXES = SUFFIXES | {".conllu": "conllu", ".tab": "tsv", ".xlsm": "xlsx", ".md": "text"}
BINARY_FORMATS = (*BINARY, "pdf", "epub", "docx")
_SUFFIXES |= {f".{name}": name for name in BINARY_FORMATS}
# Formats that are not read: what each is called, its suffixes, and its signature.
_NEVER_TEXT = [
    ("RTF", ".rtf", START + r"\{\\rtf"),
    ("an old or encrypted Word or Excel file", ".doc .xls", r"\A\xd0\xcf\x11\xe0"),
    ("an OpenDocument or PowerPoint file", ".odt .ods .pptx", r"\APK(?s:.*)oasis\.opendocument"),
    ("a zip, tar or zstd archive", ".zip .tar .zst .7z", r"\APK\x03\x04|\A\x28\xb5\x2f\xfd"),
    ("an image", ".png .jpg .jpeg .gif", r"\A(?:\x89PNG|\xff\xd8\xff|GIF8)"),
]
_NOT_PROSE = [
    ("HTML markup", ".html .htm .xhtml .mht", r"(?i)(?:\A|^|-->)\W*<(?:!DOCTYPE html|html|body)\b"),
    (
        "XML markup, but not the BNC's or ukWaC's",
        ".xml .tei .sgml .sgm .tmx .vrt",
        START
        + r"<(?!(?i:[abip]|br|div|h\d|span|em|strong|[uo]l|li)\b)(?:[?!]|s>|text|\w(?s:.*)</)",
    ),
    (
        "a file of subtitles",
        ".srt .vtt .ass .ssa .sbv .sub",
        START + r"(?:WEBVTT|\[Script Info\]|\{\d+\}\{\d+\})|^[\d:]+[.,]\d+ *(?:-->|,) *\d+:\d\d",
    ),
    ("LaTeX", ".tex", r"^\\documentclass"),
    ("CoNLL, but not the ten columns of CoNLL-U", ".conll .conllx .conllup", "# global.columns"),
]
_TAGGED_LINE = re.compile(
    r"\S+(?: \S+){0,3} (?:NN[PS]*|DT|VB[DGNPZ]?|JJ|PRP|NOUN|VERB|DET|O|[BI]-[A-Z]+)(?: \S+){0,8}"
)


def resolve_format(path: Path, settings: Reading) -> str:
    """The format to read the file in. One that the file plainly isn't in is refused."""
    with open_bytes(path) as stream:
        start = stream.read(20_000).decode("latin-1")
    if not start and settings.format == "auto":
        return "text"
    given, suffix = settings.format, inner_suffix(path)
    found = _signed(start)
    if found not in BINARY_FORMATS and _SUFFIXES.get(suffix) not in BINARY_FORMATS:
        _refuse(path, start, _NEVER_TEXT, "Save its text as a .txt or .csv file, or leave it out.")
        with open_text(path, settings.encoding, None) as text:
            start = text.read(20_000).removeprefix("\ufeff")
        found = _signed(start)
    lines = [line for line in start.split("\n") if line.strip()]
    if found in (None, "conllu") and given in ("auto", "csv", "tsv"):
        # Prose that lists the word "text" has a space after its commas.
        for first, _, separator, names in possible_headers(lines[:_TITLE_LINES]):
            has_text = column_key(settings.text_column) in map(column_key, names)
            is_header = separator == "\t" or not (first or ", " in lines[0])
            if has_text and len(names) > 1 and is_header and not (found and first):
                return "tsv" if separator == "\t" else "csv"
    if found:
        if given not in ("auto", found):
            raise PhrasenseError(
                f"{path} looks like {found}, not {given}. Set the format to {found} or auto."
            )
        return found
    if chosen := _SUFFIXES.get(suffix) if given == "auto" else given:
        return chosen
    advice = "Extract its text, leave it out, or set the format."
    _refuse(path, start, _NOT_PROSE, advice)
    tabbed = sum(bool(re.search(r"\S\t+\S", line)) for line in lines) > max(1, 0.8 * len(lines))
    if tabbed or sum(bool(_TAGGED_LINE.fullmatch(line)) for line in lines) > max(1, len(lines) / 2):
        raise PhrasenseError(
            f"{path} is a table without a '{settings.text_column}' column, or has a tagged word a "
            "line. Give --text-column (or corpus.text_column), convert it to CoNLL-U, or set the "
            "format to text."
        )
    return "text"


def _signed(start: str) -> str | None:
    return next((name for name, sign in _SIGNATURES.items() if re.search(sign, start, re.M)), None)


def _refuse(path: Path, start: str, formats: list[tuple[str, str, str]], advice: str) -> None:
    for name, suffixes, signature in formats:
        if inner_suffix(path) in suffixes.split() or re.search(signature, start, re.M):
            raise PhrasenseError(f"{path} is {name}, and is not read. {advice}")
