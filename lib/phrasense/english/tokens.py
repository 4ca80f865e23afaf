"""Split raw English text into tokens, fast enough to do to a whole corpus.

Tokens follow the parsers' training data: hyphens and clitics stand alone.
"""

import re
import unicodedata

_ABBREVIATION_STEMS = (
    "Mr|Mrs|Ms|Dr|Prof|St|Mt|Ft|Gen|Col|Capt|Lt|Sgt|Sen|Rep|Gov|Rev|Hon|Messrs|Jr|Sr|Inc|Ltd|Co"
    "|Corp|Bros|Jan|Feb|Aug|Sept|Oct|Nov|Dec|Fig|Vol|vs|cf|ca|approx|pp|al|mr|mrs|dr"
)
ABBREVIATION = rf"(?:(?:[A-Za-z]\.){{2,}}+|(?:{_ABBREVIATION_STEMS}|[A-HJ-Z])\.)"
_TOKEN = re.compile(
    rf"""
      \w++(?=\s|,\s|\Z)             # most tokens, so it comes first
    | https?://\S*[\w/]
    | (?<!°){ABBREVIATION}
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


def normal_token(token: str) -> str:
    return token.lower().replace("’", "'")


def in_lower_case(text: str) -> str:
    """Also with one spelling for an accent, which may be typed apart from its letter."""
    return unicodedata.normalize("NFKC", text).lower()
