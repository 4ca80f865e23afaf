"""Find the adjective and the noun in a phrase as a user types it."""

import re

from phrasense.artifacts import Row
from phrasense.english.tokens import in_lower_case

MAX_CHARACTERS = 200
MAX_WORDS = 4
_WORD = re.compile(r"[^\W_]+(?:[-'][^\W_]+)*")
_PLAIN_MARKS = str.maketrans("‐‑–’", "---'")
_BEFORE_ADJECTIVE = frozenset(
    "a an the this that these those my your his her its our their some "  # noqa: SIM905
    "very too so quite rather really fairly extremely more most less least not".split()
)


def read_phrase(text: str) -> Row:
    """The `adjective` and the `noun` in lower case, or the `reason` why there are none.

    Of *a very hot summer day* they are the first word that isn't a determiner or a degree word,
    and the last. A lone *hot-summer* is split at its last hyphen.
    """
    if len(text) > MAX_CHARACTERS:
        return {"reason": f"a phrase may have at most {MAX_CHARACTERS} characters"}
    words = _WORD.findall(in_lower_case(text).translate(_PLAIN_MARKS))
    if len(words) == 1:
        words = words[0].rsplit("-", 1)
    while len(words) > 2 and words[0] in _BEFORE_ADJECTIVE:
        del words[0]
    if not 2 <= len(words) <= MAX_WORDS:
        return {"reason": "give an adjective and a noun as one phrase, such as 'hot summer'"}
    return {"adjective": words[0], "noun": words[-1].removesuffix("'s")}
