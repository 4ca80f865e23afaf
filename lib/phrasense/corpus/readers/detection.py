"""Tell a corpus file's format from its first lines."""

import re
from pathlib import Path

from phrasense.corpus.readers.streams import open_bytes
from phrasense.errors import PhrasenseError

_START = r"\A(?:\xef\xbb\xbf)?\s*"
_FIELD = r"[^\t\r\n]+"
_WACKY = _START + r"<(?:text|s|corpus|\?xml)\b(?s:.*?)^"
# Matched against the bytes as Latin-1, in this order.
_SIGNATURES = {
    "parquet": r"\APAR1",
    "wikiextractor": _START + r"<doc[ >]",
    "bnc": _START + r"(?:<[?!](?s:.*?))?<bncDoc\b",
    "pukwac": _WACKY + rf"(?:{_FIELD}\t){{3}}\d+\t\d+\t{_FIELD}",
    "ukwac": _WACKY + rf"{_FIELD}\t{_FIELD}\t{_FIELD}\r?$",
    "conllu": rf"(?:^|\A\xef\xbb\xbf)1(?:\t{_FIELD}){{9}}",
    "jsonl": _START + r'\{\s*"',
}
_MARKUP = re.compile(_START + r"<(?:\?xml|!DOCTYPE|html|text|s>)", re.IGNORECASE)
_SUFFIXES = {".conllu": "conllu", ".jsonl": "jsonl", ".parquet": "parquet"}


def resolve_format(path: Path, given: str) -> str:
    """The format to read the file in. One that the file plainly isn't in is refused."""
    with open_bytes(path) as stream:
        start = stream.read(20_000).decode("latin-1")
    found = next((name for name, sign in _SIGNATURES.items() if re.search(sign, start, re.M)), None)
    if given != "auto":
        if found not in (None, given):
            raise PhrasenseError(
                f"{path} looks like {found}, not {given}. Set the format to {found} or auto."
            )
        return given
    if found is None and _MARKUP.match(start):
        raise PhrasenseError(
            f"{path} is markup, but not the BNC's or ukWaC's. Extract its text, leave it out "
            "of corpus.paths, or set the format."
        )
    by_suffix = (_SUFFIXES[suffix] for suffix in path.suffixes if suffix in _SUFFIXES)
    return found or next(by_suffix, "text")
