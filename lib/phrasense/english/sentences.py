"""Split raw English text into sentences, by its punctuation and by the layout of its lines."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from phrasense.english.tokens import ABBREVIATION, INVISIBLE, LEADING_ABBREVIATIONS, SUPERSCRIPTS

# No one wraps text wider or narrower than this.
_WIDEST_WRAP, _NARROWEST_WRAP = 200, 50
# A line was wrapped if, with the next word, it reaches this share of the paragraph's width.
_FULL_LINE = 0.75
# A paragraph with fewer lines than this shows too little of its layout.
_TELLING_LINES = 5

_END = re.compile(
    rf"""
    ([.!?…‽](?<![.!?…‽]{{2}})[.!?…‽]*+)
    ((?: ["'”’»›)\]}}*_†‡{SUPERSCRIPTS}{INVISIBLE}] | [“‘](?=\s) | \ (?:''|»)(?=\s)
       | \[[^\[\]\n]{{1,25}}\] | \ \[\d[\d,\ –-]{{0,20}}\] | \(\d{{1,3}}\) | \^\d++   # footnotes
       | (?<=[a-z]{{3}}\.)\d{{1,3}}(?:[,–-]\d{{1,3}})*+(?=\s+[A-Z])
       | \ ?[\u2600-\u27bf\U0001f300-\U0001faff] | \ [:;=]-?[()DP](?!\S)         # smileys
    )*+)
    (?:\s++ | (?=(?:[A-Z][a-z]++|I|A)(?:[\s,'’]|[.!?](?!\w))))(?=(\S))
    """,
    re.VERBOSE,
)
# Most sentences end like this, and the slower rules would agree.
_PLAIN_END = re.compile(r"(?<=[a-z]{4})(?<!Messrs|approx|.Lieut)\.\s+[A-Z]")
# Words whose capital letter shows that a sentence starts, since they are seldom part of a name.
_OPENER = re.compile(
    r"""["'“‘(_*]*+(?:The|This|That|These|Those|There|Then|They|Their|It|Its|He|His|She|Her|We|Our
    |You|Your|My|I|An?|In|On|At|As|By|For|From|With|To|Of|If|But|And|Or|So|Yet|No|Not|Nobody|Nothing
    |None|Some|Someone|Many|Most|Much|Few|All|Both|Each|Every|Everyone|Everything|Another|Other|Such
    |Several|One|When|While|Where|What|Why|How|Who|Which|After|Before|During|Since|Although|Though
    |Because|Despite|However|Also|Thus|Today|Later|Now|Here|Only|Once|Under|According|Please|Is|Are
    |Was|Were|Did|Does|Can|Let)(?=[\s,'’])""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"(?<![\w'’°])(?:[A-Za-z]\.)*[\w°]*+\.\Z")
_LEADING = re.compile(rf"(?:{LEADING_ABBREVIATIONS}|e\.g|i\.e|a\.k\.a|v)\.")
_ABBREVIATION = re.compile(ABBREVIATION)
# Abbreviations that often end a sentence too. Any word without a vowel is taken for one.
_SHORT_FORM = re.compile(
    r"""(?:[a-z]|[b-df-hj-np-tv-xz]{2,5}|etc|oz|dept|govt|est|esp|incl|excl|misc|mins?|max|secs?|avg
    |ave|assn|assoc|univ|inst|eds?|vols?|figs?|eqs?|refs?|op|cit|ibid|sep|ju[nl]|tues?|thu|thurs?
    |fri|mon|yrs?|yds?|mi|gal|doz|ext|tel|apt|asst|attn|appt|acct|amt|qty|approx|orig|resp|ver|var
    |subsp|eg|ie|inc|co|corp|prof|jan|feb|apr|aug|sept|oct|nov|dec|abbr|anon|lat|lit|trans|wks?|mos
    |calif|fla|nat|intl|admin|temp|mio|cu|ca)\.""",
    re.VERBOSE | re.IGNORECASE,
)
_BEFORE_NUMBER = re.compile(r"(?i:nos?|art|chap|sect|para?|pop|mar|sat|sun|wed|tab|ex|col|reg)\.")
_ITEM_NUMBER = re.compile(r"[(*_#§ ]*+(?:\d{1,3}(?:\.\d{1,3})*|[IVX]{1,5}|[ivx]{1,5}|[a-z])\.")
_SPEECH_TAG = re.compile(
    r"""(?!(?:He|She|They|We|It|The|Then|But|And)\b)(?:[A-Z][\w.'’-]*+\s++){1,4}(?:\w+ly\s++)?
    (?:said|says|asks?|cried|replied|went\ on|put\ in|began|(?:ask|answer|demand|[ei]nquir|exclaim
    |shout|whisper|call|mutter|murmur|wonder|add|repeat|scream|yell|snapp|gasp|insist|continu|retort
    |protest|plead|begg|urg|roar|growl|sigh|queri|interrupt|suggest|echo|sobb|hiss|warn|respond
    |groan|moan|chuckl|snarl|bark|shriek|wail|persist|object|ventur|stammer|bellow|implor)ed
    |wanted\ to\ know)
    (?:\s*+[.,;:]|\s++(?:\w+ly|at|in|with|as|to|from|again|back|him|her|me|them|us)\b)""",
    re.VERBOSE,
)
_GOES_ON = re.compile(r"(?:and|or|but|for|(?:s?he |I )?(?:said|says|asked|cried|thought))\b")
_PARAGRAPH = re.compile(r"\S[^\n]*+(?:\n[^\S\n]*+\S[^\n]*+)*+")
_LINE = re.compile(r"\S[^\n]*+")
_BULLET = re.compile(r"(?:[-*+–—]|\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.)\s|[•◦▪‣·●]")
_HEADING = re.compile(r"#{1,6} |={2,}|[-*_~ ]{3,}\Z|(?:CHAPTER|Chapter) [\dIVXLC]+\.?\Z")
_FINISHED = re.compile(r"""[.!?…]["'”’»)\]*_]*+(?!\S)""")
_UNFINISHED = re.compile(
    rf"(?:[-‐\xad,;&(]|\b(?:{LEADING_ABBREVIATIONS}|St|[A-Z])\.|\b(?:the|an?|of|and|or|but|to|in|on"
    r"|at|by|for|with|from|as|than|that|is|are|was|were|his|her|my|their|said))\Z"
)


def sentence_spans(paragraph: str, *, wrapped: bool = True) -> Iterator[tuple[int, int]]:
    """Where each sentence starts and ends. Unless the text is `wrapped`, every line ends one."""
    for block in (_PARAGRAPH if wrapped else _LINE).finditer(paragraph):
        cuts = [block.start() + cut for cut in _layout_breaks(block[0])]
        for first, last in pairwise([block.start(), *cuts, block.end()]):
            text = paragraph[first:last].rstrip()
            start = len(text) - len(text.lstrip())
            for end in _END.finditer(text):
                if end.start() >= start and _ends_sentence(text, start, end):
                    yield first + start, first + end.end(2)
                    start = end.end()
            yield first + start, first + len(text)


def _ends_sentence(text: str, start: int, end: re.Match[str]) -> bool:
    marks, closers, following = end.groups()
    if following in ".!?,;:":
        return False
    before = text[max(start, end.start() - 30) : end.end(1)]
    if len(before) > 12 and _PLAIN_END.match(text, end.start()):
        return True
    opens = _OPENER.match(text, end.end())
    if end.end() == end.end(2):
        # Without a space, it may be an address or a name such as Microsoft.Net.
        whole = re.search(r"(?:\A|[\s(\"“-])([A-Za-z'’]{2,}|\d+s?)[)\"”]?[.!?]+\Z", before)
        word = whole[1] if whole else ""
        if not (word and (opens or word.isdigit() or (word.islower() and len(word) > 2))):
            return False
    if marks != ".":
        if following.islower():
            # Informal text has no capital to go by, but "Alas! he said" and "Yahoo! is" go on.
            informal = re.search(r"(?:\b[a-z]+| )[!?]+\Z", before)
            return bool(informal and not closers and not _GOES_ON.match(text, end.end()))
        return not (closers and _SPEECH_TAG.match(text, end.end()))
    word = last[0] if (last := _LAST_WORD.search(before[-13:])) else ""
    if _LEADING.fullmatch(word) or _ITEM_NUMBER.fullmatch(text, start, end.end(1)):
        return False
    if _ABBREVIATION.fullmatch(word):
        quoted = closers.strip(")]") and len(word) > len("A.")
        return bool(opens or (quoted and following.isupper()))
    if following.islower():
        inches = re.search(r"\d ?in\.\Z", before)
        return not (closers or inches or _SHORT_FORM.fullmatch(word) or before.endswith(". ."))
    if following.isdigit() or following in "$£€(":
        return bool(closers) or not (_SHORT_FORM.fullmatch(word) or _BEFORE_NUMBER.fullmatch(word))
    return not (before.endswith(": 1.") or (word == "I." and text.startswith(".", end.end() + 1)))


def _layout_breaks(paragraph: str) -> Iterator[int]:
    """The line breaks that end a heading, an item or a line that lacks its full stop."""
    if "\n" not in paragraph:
        return
    raw = paragraph.split("\n")
    lines = [line.strip() for line in raw]
    telling = len(lines) >= _TELLING_LINES
    widths = sorted(len(line) * (" " in line) for line in lines)  # an address can't be wrapped
    width = max(widths[len(lines) * 9 // 10], 0 if telling else _NARROWEST_WRAP)
    short = [
        len(line) + len(following.partition(" ")[0]) < _FULL_LINE * width
        for line, following in pairwise(lines)
    ]
    verse = sum(line[-1] in ",;" for line in lines) > len(lines) / 5
    listed = not verse and _is_list(lines, short, width)
    items = [bool(_BULLET.match(line)) for line in lines]
    headings = [bool(_HEADING.match(line)) for line in lines]
    several_items = sum(items) > 1
    for row, end in enumerate(accumulate(len(line) + 1 for line in raw[:-1])):
        line, following = lines[row : row + 2]
        item = items[row + 1] and (short[row] or several_items)
        if item or headings[row] or headings[row + 1] or len(line) > _WIDEST_WRAP:
            yield end
        elif listed:
            if (telling and line[-1].isalpha()) or not _UNFINISHED.search(line[-12:]):
                yield end
        elif not (verse or following[0].islower() or _FINISHED.search(line[-4:])):
            opens = _OPENER.match(following) and re.match("[A-Z][a-z]", following)
            if (short[row] or opens) and not _UNFINISHED.search(line[-12:]):
                yield end


def _is_list(lines: list[str], short: list[bool], width: int) -> bool:
    """Whether each line stands by itself: the lines are too ragged or too bare to be prose."""
    stops = len(_FINISHED.findall(" ".join(lines))) + (lines[-1][-1] in ":;,-—")
    if len(lines) < _TELLING_LINES:
        # Without a full stop, a capital at the start alone is the sign of one broken sentence.
        return not stops and (lines[0][0].islower() or not lines[1][0].islower())
    open_ended = [
        is_short for line, is_short in zip(lines, short, strict=False) if line[-1].isalnum()
    ]
    at_margin = sum(width - 8 <= len(line) <= width + 2 for line in lines) > len(lines) / 4
    has_margin = at_margin and width >= _NARROWEST_WRAP
    ragged = sum(open_ended) > max(2, len(open_ended) / 3) and not has_margin
    return ragged or not stops or len(lines) * width > 2_000 * stops
