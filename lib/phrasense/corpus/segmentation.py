"""Split raw English text into sentences and tokens, fast enough to do to a whole corpus.

Tokens follow the parsers' training data: hyphens and clitics stand alone.
"""

import re
from collections.abc import Iterator

_ABBREVIATION_STEMS = (
    "Mr|Mrs|Ms|Dr|Prof|St|Mt|Ft|Gen|Col|Capt|Lt|Sgt|Sen|Rep|Gov|Rev|Hon|Messrs|Jr|Sr|Inc|Ltd|Co"
    "|Corp|Bros|Jan|Feb|Aug|Sept|Oct|Nov|Dec|Fig|Vol|vs|cf|ca|approx|pp|al|mr|mrs|dr"
)
_ABBREVIATION = rf"(?:(?:[A-Za-z]\.){{2,}}+|(?:{_ABBREVIATION_STEMS}|[A-HJ-Z])\.)"
_ENDS_IN_ABBREVIATION = re.compile(rf"(?<![\w'’°]){_ABBREVIATION}\Z")
_SENTENCE_END = re.compile(r"""(?<![.!?])([.!?]++)((?:["'”’)\]]| ''(?=\s))*+)\s++(?=(\S))""")
_TOKEN = re.compile(
    rf"""
      \w++(?=\s|,\s|\Z)             # most tokens, so it comes first
    | https?://\S*[\w/]
    | (?<!°){_ABBREVIATION}
    | \d++(?:[.,:]\d++)++
    | [nN]['’][tT]\b | O['’][A-Z]\w++
    | \w+(?=[nN]['’][tT]\b)
    | ['’](?i:s|re|ve|ll|d|m)\b
    | [\w\u0300-\u036f]++           # with combining accents
    | \.{{2,}} | -{{2,}} | `` | ''
    | \S
    """,
    re.VERBOSE,
)


def tokenize(sentence: str) -> list[str]:
    return _TOKEN.findall(sentence)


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
