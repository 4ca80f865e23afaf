"""Whether a word is stated as fact, or only wished for, supposed or asked about."""

import re

from phrasense.english.function_words import AUXILIARIES, POSSESSIVES, word_set
from phrasense.english.morphology import lemma
from phrasense.english.negation import is_praised_by_denial
from phrasense.english.syntax import MODIFIERS, NOUNS, Syntax

_DEFINITE = POSSESSIVES | word_set("the this that these those 's")
_CLAUSE_ENDS = word_set(", ; : -- ... ( ) ! . but because although though since whereas which")
_SUPPOSING = re.compile(
    r"(?:^| )(?:if|unless|whether|(?:provided|providing|assuming) (?:that|the|it|you|they)|in case"
    r"|as long as|^(?:suppose|supposing|imagine)|(?<!best )wish(?:es|ed|ing)?(?! (?:list|you))"
    r"|(?<!as i )(?<!as we )(?<!as i had )(?<!as )hop(?:e|es|ed|ing|efully)|(?:make|be) sure(?! to)"
    r"|(?:would|'d) (?:\w+ly |much )?(?:have )?(?:(?:like|love)d?|prefer(?:red)?|rather))(?= |$)"
)
# *It could be cleaner* says that it is not.
_MODAL = re.compile(
    r"\b(?:(?:would|could|should|might|'d(?! been))(?: n't| not)?(?: \w+ly| also| even| still)?"
    r"(?: have| 've| of)?|(?:supposed|meant|ought|needs?|needed) to)"
    r" (?:be|been|look|looked|feel|felt|taste|tasted|use)"
    r"(?: (?:\w+ly|an?|bit|little|tad|lot|much|more|less|so|too|very|far|even|way|just))*$"
)
_DENIED = re.compile(r"(?:n't|not|never|nothing|nobody|no|hardly)\b")
_WANTING = word_set("want need expect prefer request seek")
_INVERTED = re.compile(
    r"(?:had (?:\S+ ){1,6}been|(?:had|were|should) (?:i|you|he|she|it|we|they|there)"
    r"|were (?:the|this|my|our)|should (?:\S+ ){1,6}(?:be|prove|feel|seem|get|become))\b"
)
_TAG = re.compile(r"(?:,|--) (?:\w+ (?:n't )?(?:it|they|he|she|you|we|there)|right|no|eh|huh) \?")
_ASKING = AUXILIARIES | word_set("what why how who where when which any anyone anybody")


def is_asserted(syntax: Syntax, place: int) -> bool:
    """*I wish I had bought this warm coat* still says that the coat is warm."""
    if syntax.relations[place] == "conj" and not syntax.under(place, "nsubj", "cop", "aux"):
        is_contrast = "but" in (syntax.words[word] for word in syntax.under(place, "cc"))
        if 0 <= syntax.heads[place] < place and not (is_contrast and syntax.tags[place] != "ADJ"):
            place = syntax.heads[place]
    noun = syntax.heads[place]
    if syntax.relations[place] in MODIFIERS and noun > place and syntax.tags[noun] in NOUNS:
        place = syntax.first(noun) if syntax.under(noun, "cop") else place
        is_known = not _DEFINITE.isdisjoint(syntax.words[syntax.first(noun) : place])
        if is_known and not syntax.under(noun, "cop"):
            return True
    return not (
        _is_asked(syntax, place) or _is_supposed(syntax, place) or _is_wanted(syntax, place)
    )


def _is_asked(syntax: Syntax, place: int) -> bool:
    words = syntax.words
    end = next((at for at in range(place, len(words)) if words[at] in ("?", ".", "!", ";")), None)
    if end is None or "?" not in words[end : end + 2] or _TAG.search(" ".join(words[place:])):
        return False
    # *The room was tiny, so why pay more?* asks only at its end.
    rest = " ".join(words[place:end])
    later = re.findall(r"(?:,|--|:|\.\.\.|\(|\bbut|\bso) (?:(?:and|but|so) )?(\S+)", rest)
    first = next((word for word in words if word.isalpha()), "")
    return first in _ASKING or _ASKING.isdisjoint(later)


def _is_supposed(syntax: Syntax, place: int) -> bool:
    start = place
    while start and not _opens_clause(syntax, start):
        start -= 1
    before = " ".join(syntax.words[start:place])
    if _INVERTED.match(before.removeprefix("and ")):
        return True
    triggers = (start + before.count(" ", 0, it.end()) for it in _SUPPOSING.finditer(before))
    if any(_reaches(syntax, trigger, place) for trigger in triggers):
        return True
    is_praise = _DENIED.search(before) and is_praised_by_denial(syntax, place)
    return bool(_MODAL.search(before)) and not is_praise


def _reaches(syntax: Syntax, trigger: int, place: int) -> bool:
    """Not in *if you ask me it is cheap*, nor in *pleasant, if small*."""
    head = syntax.heads[trigger]
    if syntax.relations[trigger] != "mark":
        return True
    if head == place and not syntax.under(place, "nsubj", "cop"):
        return "ADJ" not in syntax.tags[max(trigger - 2, 0) : trigger]
    is_followed = syntax.relations[head] == "advcl" and head < syntax.heads[head] <= place + 3
    return not (is_followed and syntax.last(head) < place)


def _opens_clause(syntax: Syntax, at: int) -> bool:
    before = syntax.words[at - 1]
    if before == "," and syntax.tags[at - 2] == syntax.tags[at] == "ADJ":
        return False
    is_subject = syntax.word(at) in ("i", "we", "it", "they", "this", "he", "she")
    return before in _CLAUSE_ENDS or (before in ("and", "so", "as") and is_subject)


def _is_wanted(syntax: Syntax, place: int) -> bool:
    """*We wanted a quiet room*, but not *we never expected it to be so cold*."""
    if syntax.word(place - 1) in ("so", "this", "that", "such"):
        return False
    for _ in syntax.words:
        head, relation = syntax.heads[place], syntax.relations[place]
        if head < 0 or relation not in (*MODIFIERS, "det", "obj", "obl", "xcomp", "ccomp"):
            return False
        verb = lemma(syntax.words[head], "verb") if syntax.tags[head] == "VERB" else ""
        if relation == "obl":
            return verb in ("look", "search") and syntax.word(syntax.first(place)) == "for"
        if verb in _WANTING and head < place:
            return True
        if verb and relation != "xcomp" and verb != "have":
            return False
        place = head
    return False
