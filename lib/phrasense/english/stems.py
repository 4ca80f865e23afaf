"""What an adjective and its noun have in common: *accurate* and *accuracy*."""

import re

_ENDING = re.compile(
    r"(?<=\w{3})(?:(?:ful|less|ous|ive|ed|ing|abl?e|ible|al|ic|ish|li|i)?ness|[ai]bility|[ai]ble"
    r"|(?:al|iv|os|ic|ar)?ity|at(?:ion|ive|e)|acy|[ae]n(?:ce|cy|t)|i?ous|ful|less|ive|ion|ment"
    r"|ism|hood|ship|ical|ic|i?al|ing|ed|ish|ly|ty|th|y|e)$"
)


def stem_of(word: str) -> str:
    return _ENDING.sub("", word)
