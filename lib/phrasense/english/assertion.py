"""Whether a word is stated as fact, or only wished for, supposed or asked about."""

from phrasense.english.syntax import Syntax


def is_asserted(syntax: Syntax, place: int) -> bool:
    return syntax.words[-1] != "?" and {"if", "unless", "wish"}.isdisjoint(syntax.words[:place])
