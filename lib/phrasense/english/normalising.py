"""Spell a sentence's tokens as edited prose has them, which is what the models learnt from."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby

from phrasense.english.function_words import BE, DEGREES, function_words
from phrasense.english.markdown import OPAQUE
from phrasense.english.morphology import can_be, likeliest_part, readings
from phrasense.english.tokens import APOSTROPHES, Token
from phrasense.english.wordnet import lemmas, spellings_of

DASH = "--"
# With their joiners, skin tones and flags, but without the shapes that serve as bullets.
EMOJI = (
    "[©®™‼⁉ℹ↔-↙↩↪\u20e3\u2300-\u23ffⓂ▶◀◻-◾\u2600-\u27bf⤴⤵\u2b00-\u2bff〰〽㊗㊙\U0001f000-\U0001faff]"
    "[\u200d\ufe0f\U000e0020-\U000e007f]*"
)
_PICTURE = re.compile(rf"{EMOJI}|[•◦▪▫‣●*]|\A#+ |(?<![\w(])(?:[:;=]'?-?(?:[()]+|[DP]\b)|<3)(?!\w)")
_INNER_BULLET = re.compile(r"(?<=[^\W\d] )[•·*|](?= [^\W\d])")
_STRAIGHT = str.maketrans(
    dict.fromkeys(APOSTROPHES.replace("`", "") + "‚‛′＇‹›", "'")
    | dict.fromkeys("“”„‟«»″＂", '"')
    | dict.fromkeys("‐‑", "-")
)
_NO_APOSTROPHE = re.compile(
    r"(?:is|are|was|were|ai|do|does|did|has|have|had|ca|wo|could|would|should|must)(?=nt$)"
    r"|(?:i(?=m$|ve$)|(?:you|they)(?=re$|ve$)|(?:that|there|what)(?=s$))",
    re.IGNORECASE,
)
_SPELLINGS = {"nt": "n't", "``": '"', "''": '"', "`": "'", "…": "...", "i": "I"}
_SPELLINGS |= dict.fromkeys("–—―", DASH)
_BETWEEN_TITLES = (DASH, ":", ";", "|")


def straightened(text: str) -> str:
    """With one kind of apostrophe, quotation mark and hyphen, and of the same length."""
    return text if text.isascii() else text.translate(_STRAIGHT)


def with_clitics_apart(tokens: Sequence[Token]) -> Iterator[Token]:
    """*Isnt* is two tokens, as *isn't* is."""
    for token in tokens:
        if (stem := _NO_APOSTROPHE.match(token.text)) and token.text not in ("IM", "IVE"):
            cut = token.end - len(token.text) + stem.end()
            yield Token(stem[0], token.start, cut)
            yield Token(token.text[stem.end() :], cut, token.end)
        else:
            yield token


def normal_words(tokens: Sequence[Token], text: str) -> dict[int, str]:
    """What to read for each token of the text, by its number. An emoji or a bullet has nothing."""
    words = dict(enumerate(token.text for token in tokens))
    starts = [token.start for token in tokens]
    for pattern, stand_in in ((OPAQUE, "Smith"), (_PICTURE, None), (_INNER_BULLET, DASH)):
        for found in pattern.finditer(text):
            inside = range(*(bisect_left(starts, place) for place in found.span()))
            for at in inside:
                words.pop(at, None)
            if stand_in and inside and found[0][0] != "(":
                words[inside[0]] = stand_in
    order = sorted(words)
    spelt = list(_respelt([tokens[at]._replace(text=words[at]) for at in order], text))
    return dict(zip(order, _in_sentence_case(spelt), strict=True))


def _respelt(tokens: Sequence[Token], text: str) -> Iterator[str]:
    quoted = False
    for at, (word, start, end) in enumerate(tokens):
        word = _SPELLINGS.get(word.lower(), word)
        if word == "-" or word.startswith(DASH):
            following = tokens[at + 1].text if at + 1 < len(tokens) else ""
            # A line may break after a hyphen, and *two- or three-bed* has one before a space.
            goes_on = following in ("and", "or", "to") or not re.match(" +[^ \r\n]", text[end:])
            joins = word == "-" and following[:1].isalnum() and text[start - 1 : start].strip()
            is_spaced = word == "-" and at and _is_one_word(tokens[at - 1].text, following)
            yield "-" if (joins and goes_on) or is_spaced else DASH
        elif word.lower() == "ai" and text[end : end + 1] in ("n", "N"):  # *ain't*
            yield "is"
        elif word == "'":
            opens = not text[start - 1 : start].isalnum() and text[end : end + 1].isalnum()
            is_possessive = not quoted and text[start - 1 : start] in ("s", "S")
            quoted = opens or (quoted and is_possessive)
            yield "'" if is_possessive else '"'
        elif at and word.isalpha() and start == tokens[at - 1].end and _is_clitic(word):
            yield f"'{word}"
        elif word[0] == "`" or word[1:2] == "`":
            yield word.replace("`", "'")
        else:
            yield word


def _is_one_word(first: str, second: str) -> bool:
    """*Trade - off* and *over - priced*, but not *it is good - looking forward to more*."""
    first, second = first.lower(), second.lower()
    if first in ("over", "under", "non"):
        return can_be(first + second, "adjective")
    is_listed = any(can_be(f"{first}-{second}", part) for part in ("noun", "adjective"))
    return is_listed and likeliest_part(first) not in ("adjective", "adverb")


def _is_clitic(word: str) -> bool:
    return word.lower() in ("m", "ve", "re", "s")


def _in_sentence_case(words: list[str]) -> list[str]:
    """Titles and shouting lose their capitals, but for those of names."""
    if not any(word[0].isupper() for word in words[1:]) and not "".join(words[:1]).isupper():
        return words
    cased = list(words)
    stretches = groupby(range(len(words)), lambda at: words[at] in _BETWEEN_TITLES)
    opening = range(words.index(",") if "," in words else 0)
    for stretch in [opening, *(list(each) for _, each in stretches)]:
        letters = [words[at] for at in stretch if words[at][-1].isalpha()]
        is_title = all(word[0].isupper() or word in function_words() for word in letters)
        is_title &= sum(word[0].isupper() and word != "I" for word in letters[1:]) > 0
        # *He met Mrs. Long* has a verb in lower case, and so has *It is Mr. Short*.
        is_title &= BE.isdisjoint(letters[:2])
        is_title = is_title and any(map(_is_ordinary, letters))
        for at in stretch:
            if is_title or _is_stressed(words, at):
                cased[at] = _as_in_prose(words, at)
    first = next((at for at, word in enumerate(words) if word[0].isalnum()), 0)
    if cased[first] != words[first]:
        cased[first] = cased[first][0].upper() + cased[first][1:]
    return cased


def _is_stressed(words: list[str], at: int) -> bool:
    """*The food was GREAT* and *very Friendly staff*, but not *the US* or *it was Young*."""
    word = words[at]
    if word.isupper() and len(word) > 1:
        return word in ("NO", "N'T") or (
            _is_ordinary(word) and word not in spellings_of(word.lower())
        )
    if not (at and word.istitle() and words[at - 1].lower() in BE | DEGREES):
        return False
    is_name = words[at - 1].lower() in BE and word in spellings_of(word.lower())
    return likeliest_part(word.lower()) == "adjective" and not is_name


def _as_in_prose(words: list[str], at: int) -> str:
    word = words[at].lower()
    if word in function_words():
        return "I" if word == "i" else word
    for start, end in ((at - 1, at + 1), (at, at + 2)):
        if start >= 0 and end <= len(words) and _name("_".join(words[start:end]).lower()):
            return word.capitalize()
    return _name(word) or word


def _is_ordinary(word: str) -> bool:
    word = word.lower()
    return word in function_words() or bool(likeliest_part(word) and not _name(word))


def _name(word: str) -> str | None:
    """WordNet's spelling of a word that always has a capital."""
    if word in lemmas("verb") or readings(word, "noun") or readings(word, "verb"):
        return None
    return None if word in spellings_of(word) else max(spellings_of(word), default=None)
