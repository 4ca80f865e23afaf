"""Split raw English text into sentences."""

import re
from collections.abc import Iterator

from phrasense.english.tokens import ABBREVIATION

_ENDS_IN_ABBREVIATION = re.compile(rf"(?<![\w'’°]){ABBREVIATION}\Z")
_SENTENCE_END = re.compile(r"""(?<![.!?])([.!?]++)((?:["'”’)\]]| ''(?=\s))*+)\s++(?=(\S))""")


def sentence_spans(paragraph: str) -> Iterator[tuple[int, int]]:
    """Where each sentence starts and ends. A line break counts as a space."""
    start = len(paragraph) - len(paragraph.lstrip())
    for end in _SENTENCE_END.finditer(paragraph):
        if _ends_sentence(paragraph, end):
            yield start, end.end(2)
            start = end.end()
    if start < len(paragraph):
        yield start, len(paragraph.rstrip())


def _ends_sentence(paragraph: str, end: re.Match[str]) -> bool:
    marks, closers, following = end.groups()
    if marks == "." and _ENDS_IN_ABBREVIATION.search(
        paragraph, max(0, end.start() - 12), end.end(1)
    ):
        return False
    if following in ".!?,;" or (following.isdigit() and paragraph.endswith("No", 0, end.start())):
        return False
    if following.islower():
        # Lower-cased corpora have no capital to go by, but '"Why?" she said' goes on.
        return not closers and (marks == "." or paragraph[end.start() - 1] == " ")
    return True
