"""Whether what a word says is denied."""

from phrasense.english.function_words import NEGATIONS
from phrasense.english.syntax import Syntax


def is_negated(syntax: Syntax, place: int) -> bool:
    """Also *doesn't feel solid*, *not a good screen* and *not cheap or fast*."""
    negated = False
    for _ in syntax.words:
        own, relation = syntax.children[place], syntax.relations[place]
        for word in own:
            is_idle = syntax.word(word + 1) in ("only", "just")
            if syntax.words[word] in NEGATIONS and not is_idle and word < place + 3:
                negated ^= syntax.relations[word] != "discourse"
        is_shared = relation == "conj" and any(syntax.words[word] == "or" for word in own)
        head = syntax.heads[place]
        is_said = relation == "amod" and syntax.tags[place] == "ADJ"
        if head < 0 or not (is_shared or is_said or relation == "xcomp"):
            break
        place = head
    return negated
