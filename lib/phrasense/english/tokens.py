"""Split raw English text into tokens, fast enough to do to a whole corpus.

Tokens follow the parsers' training data: hyphens and clitics stand alone. Stored parses are found
by their tokens, so a sentence whose tokens change is parsed again.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, get_args

from phrasense.english.edits import EditedText
from phrasense.english.function_words import function_words
from phrasense.english.morphology import can_be
from phrasense.english.wordnet import Part

# Abbreviations that lead on to a name or an example, and so never end a sentence.
LEADING_ABBREVIATIONS = (
    "Mr|Mrs|Ms|Mx|Dr|Drs|Prof|Mt|Gen|Col|Capt|Lt|Sgt|Sen|Rep|Gov|Rev|Hon|Messrs|Mme|Mlle|Msgr|Fr"
    "|Maj|Lieut|Cpl|Pvt|Cmdr|Cdr|Adm|Brig|Supt|Insp|Pres|Revd|Rt|Ste|MR|MRS|DR|PROF|CAPT|REV|MME"
    "|MESSRS|vs|cf|viz|mr|mrs|dr"
)
_ABBREVIATION_STEMS = (
    f"{LEADING_ABBREVIATIONS}|St|ST|Ft|Jr|Sr|Esq|Inc|Ltd|Co|Corp|Bros|Jan|Feb|Apr|Aug|Sept|Oct|Nov"
    "|Dec|Fig|Vol|ca|approx|pp|al"
)
ABBREVIATION = rf"(?:(?:[A-Za-z]\.){{2,}}+|(?:{_ABBREVIATION_STEMS}|[A-HJ-Z])\.)"
APOSTROPHES = "'’´`‘ʼ"
SUPERSCRIPTS = "¹²³⁰⁴-⁹"
# Soft hyphens, joiners, marks of direction, variation selectors and control characters.
INVISIBLE = (
    r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u2069\ufe00-\ufe0f\ufeff"
)
_LIGATURES = r"\ufb00-\ufb06ſĳ\uff21-\uff3a\uff41-\uff5a"  # with the long s and wide letters
_NOT = rf"[nN][{APOSTROPHES}][tT]\b"
_CLITIC = rf"[{APOSTROPHES}](?i:s|re|ve|ll|d|m)\b"
_TOKEN = re.compile(
    rf"""(
      [A-Za-z]++(?=\s|,\s|\Z)(?<![nN][nN][oO][tT])      # most tokens, so it comes first
    | [,"()] | \.(?!\.)
    | https?://\S*[\w/]
    | (?<!°)(?=[A-Za-z]++\.){ABBREVIATION}
    | \d++(?:[.,:]\d++)++
    | (?i:can(?=not\b)) | {_NOT} | \w+(?={_NOT}) | (?:(?<=\w)|(?=['’])){_CLITIC}
    | [A-Za-z]{{3,}}+(?=[{SUPERSCRIPTS}]) | [A-Za-z]++(?={_CLITIC})      # a footnote, but not km²
    | [\w\u0300-\u036f]++                                               # with combining accents
      (?:(?<!\d)(?!{_CLITIC})[{APOSTROPHES}][^\W\d][\w\u0300-\u036f]*+)*+   # o'clock
    | \.{{2,}} | -{{2,}} | `` | ''
    | \S
    )\s*+       # Passing over the spaces here saves trying every alternative on them.
    """,
    re.VERBOSE,
)
_NEEDS_MENDING = re.compile(rf"[_{INVISIBLE}{_LIGATURES}]")
_HYPHEN_AT_END = re.compile(r"[-‐¬][ \t]*+[\r\n]")
_ODD_CHARACTER = re.compile(rf"\xad[ \t]*+[\r\n]\s*+|[{INVISIBLE}]|([{_LIGATURES}])")
# Underscores mark italics, unless they join two words (file_name) or stand alone as a blank.
_UNDERSCORES = re.compile(r"(?<=[^\W_])_++(?![^\W_])|(?<!\w)_++(?=\S)|(?<=[^\w\s])_++")
_BROKEN_WORD = re.compile(
    r"(?<![\w-])([^\W\d]++)[-‐¬][ \t]*+(?:\r?\n|\r)[ \t]*+(?=([^\W\d]++)(-?))"
)
_SOLID_FUNCTION_WORD = re.compile(r"(?:some|any|every|no)(?:thing|body|one)|(?:w?h|th)ere.+|.+ever")
_PLAIN_MARKS = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("‐‑", "-"))


class Token(NamedTuple):
    text: str
    start: int
    end: int


def tokenize(sentence: str) -> list[str]:
    return _TOKEN.findall(_mended_text(sentence))


def token_spans(text: str) -> list[Token]:
    """The tokens of `tokenize`, each with its place in the text as it was given."""
    mended = _mended(text)
    return [
        Token(each[1], *mended.original(*each.span(1))) for each in _TOKEN.finditer(mended.text)
    ]


def plain_text(text: str) -> str:
    """The text on one line, with its words spelt as its tokens are."""
    return " ".join(_mended_text(text).split())


def _mended_text(text: str) -> str:
    return (
        _mended(text).text if _NEEDS_MENDING.search(text) or _HYPHEN_AT_END.search(text) else text
    )


def _mended(text: str) -> EditedText:
    mended = EditedText(text)
    mended.replace(_ODD_CHARACTER, lambda odd: unicodedata.normalize("NFKC", odd[1] or ""))
    if "_" in text:
        mended.replace(_UNDERSCORES, "")
    if _HYPHEN_AT_END.search(mended.text):
        mended.replace(_BROKEN_WORD, lambda word: word[1] if _is_one_word(word) else word[0])
    return mended


def _is_one_word(broken: re.Match[str]) -> bool:
    """Whether a line's last hyphen is only the printer's: tem-perature, but not well-known."""
    before, after, further_hyphen = broken.groups()
    if len(before) < 2 or (after[0].isupper() and not before.isupper()):
        return False
    before, after = before.lower(), after.lower()
    if _is_word(before + after) or _SOLID_FUNCTION_WORD.fullmatch(before + after):
        return True
    two_words = all(len(part) > 2 and _is_word(part) for part in (before, after))
    return not (two_words or further_hyphen or after in ("or", "to"))


def _is_word(word: str) -> bool:
    return word in function_words() or any(can_be(word, part) for part in get_args(Part))


def placed(text: str, tokens: Sequence[str]) -> tuple[str, list[tuple[int, int]]]:
    """The text and each token's place. A text that is spelt unlike its tokens gives way to them."""
    places, end = [], 0
    for token in tokens:
        if (start := text.find(token, end)) < 0:
            return placed(" ".join(tokens), tokens)
        end = start + len(token)
        places.append((start, end))
    return text, places


def normal_token(token: str) -> str:
    return token.lower().translate(_PLAIN_MARKS)


def in_lower_case(text: str) -> str:
    """Also with one spelling for an accent, which may be typed apart from its letter."""
    return unicodedata.normalize("NFKC", text).lower()
