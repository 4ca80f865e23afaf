"""Whether what a word says is denied.

Negation is read leftwards from the word, for as long as only adverbs and light verbs stand
between. The tree is asked only for subjects and lists, as parsers often misplace a *not*.
"""

import re

from phrasense.english.function_words import AUXILIARIES, LINKING_VERBS, NEGATIONS, word_set
from phrasense.english.morphology import lemma
from phrasense.english.syntax import MODIFIERS, Syntax

_DENYING = NEGATIONS | word_set("rarely seldom nothing non none nowhere")
_NEGATIVE_SUBJECTS = word_set("no none nobody noone nothing neither not hardly barely scarcely")
_IDLE = re.compile(
    r"(?:^| )(?:(?:not|n't) (?:only|just|merely|simply|least)|no (?:doubt|wonder|matter|less)"
    r"|(?:if|why) not|nothing (?:but|short of|less than)|none the less)$"
)
_PHRASE = re.compile(
    r"(?:^| )((?:far|a long way|miles) (?:from|off)|a far cry from|anything but|less than"
    r"|by no means|in no way|no way|(?:the )?opposite of|rather than|instead of|without"
    r"|(?:fail|ceas)\w+ to|stop(?:s|ped)?|no longer)$"
)
_HEDGE = re.compile(
    r"(?:^| )(at all|(?:all )?that|a (?:little )?bit|(?:in )?the (?:least|slightest)(?: bit)?"
    r"|by any means|in any way|(?:what )?(?:i|you|one) (?:would|'d) call|(?:go|seem|appear|tend"
    r"|prov|turn)\w*(?: out)? to|any ?(?:thing|more|longer)?|(?<=nowhere )near|anywhere near)$"
)
_PASSED = word_set('a an the as so too this such very more most less much even ever quite yet "')
_GIVING = word_set("have offer provide give get make produce find see receive")
# *I don't think that it is clean* denies *clean*, and *I didn't know that it was* does not.
_RAISING = word_set("think believe say find consider call feel suppose seem look describe")
_NOT_RAISING = word_set("expect know realise realize mind believe imagine")
_CORRECTING = word_set("just merely simply rather only more but instead")


def is_negated(syntax: Syntax, place: int) -> bool:
    """Also *doesn't feel solid*, *far from clean*, *none was ripe* and *not cheap or fast*."""
    negated, word = False, place
    for _ in syntax.words:
        denials, stop = _denials(syntax, place)
        top = _predicate(syntax, place, stop)
        subjects = syntax.under(top, "nsubj", "expl")
        if subjects and subjects[0] < place:
            start = syntax.first(subjects[0])
            denials += _is_negative_subject(syntax, start)
            if syntax.word(start - 1) in AUXILIARIES:  # *Nor was the bed soft*
                denials += _denials(syntax, start)[0]
        negated ^= denials % 2 == 1
        head, relation = syntax.heads[top], syntax.relations[top]
        if not 0 <= head < top or not _is_reached(syntax, top, head, relation):
            break
        place = head
    return negated and not is_praised_by_denial(syntax, word)


def is_praised_by_denial(syntax: Syntax, place: int) -> bool:
    """*Couldn't be friendlier*, *has never been so soft* and *nothing is easier*."""
    before = " ".join(syntax.words[max(place - 9, 0) : syntax.span(place)[0]])
    word = syntax.words[place]
    is_comparative = word.endswith(("er", "worse")) and lemma(word, "adjective") != word
    if is_comparative or re.search(r"\bmore$", before):
        return bool(re.search(r"\b(?:could|ca|can|never|nothing|nobody|no one)\b[^,;]*$", before))
    return bool(re.search(r"\bnever [^,;]*\b(?:so|this|such(?: an?)?)$", before))


def _denials(syntax: Syntax, place: int) -> tuple[int, int]:
    """How many stand before the word, and the token at which the search ended."""
    noun = syntax.heads[place] if syntax.relations[place] in MODIFIERS else -1
    at = syntax.span(place)[0] - 1
    if is_attributive := noun > place and syntax.tags[noun] != "ADJ":
        first = min(map(syntax.first, syntax.under(noun, *MODIFIERS)))
        if syntax.word(first - 1) in ("a", "an", "no") and "but" not in syntax.words[first:place]:
            at = first - 1
    count, article, has_verb = 0, "", False
    while at >= 0:
        word, before = syntax.words[at], " ".join(syntax.words[max(at - 4, 0) : at + 1])
        if _IDLE.search(before) and (word != "just" or syntax.word(at - 1) in ("not", "n't")):
            break
        phrase = _PHRASE.search(before)
        if phrase and _is_denial(syntax, phrase[1], at, has_verb, is_attributive, article):
            count, at = count + 1, at - phrase[1].count(" ")
        elif word in _DENYING:
            count += syntax.relations[at] != "discourse" or at + 1 == place
        elif hedge := _HEDGE.search(before):
            at -= hedge[1].count(" ")
        elif word in AUXILIARIES or lemma(word, "verb") in LINKING_VERBS - {"go", "run", "last"}:
            if is_attributive and article == "the" and lemma(word, "verb") in _GIVING:
                break
            has_verb = True
        elif is_attributive and article != "the" and lemma(word, "verb") in _GIVING:
            has_verb = True
        elif word in _PASSED or syntax.tags[at] == "ADV" or word.endswith("ly"):
            is_best = syntax.words[place].endswith("st") or syntax.word(at + 1) == "most"
            article = word if word in ("a", "an", "the", "this") and not is_best else article
        else:
            break
        at -= 1
    return count, at


def _is_denial(
    syntax: Syntax, phrase: str, at: int, has_verb: bool, is_attributive: bool, article: str
) -> bool:
    """*Far from the noisy road* and *can't drink anything but cold water* deny nothing."""
    before = syntax.words[max(at - phrase.count(" ") - 2, 0) : at - phrase.count(" ")]
    if phrase == "without" or phrase.startswith("stop"):
        return has_verb
    if has_verb or not is_attributive or phrase.startswith(("no ", "by ", "in no")):
        return True
    if phrase == "less than":
        return not article and before[-1:] in (["a"], ["the"], ["with"], ["of"], ["in"])
    is_said = bool(before) and lemma(before[-1], "verb") == "be"
    is_about_it = phrase == "anything but" or before[:1] in (["it"], ["this"], ["that"])
    is_best = syntax.word(at + 2) in ("best", "worst", "most", "greatest")
    return is_said and (
        is_best or (is_about_it and article != "the" and syntax.word(at + 1) in ("a", "an", "the"))
    )


def _predicate(syntax: Syntax, place: int, stop: int) -> int:
    """The highest word that the search passed: *feel* for *solid* in *it doesn't feel solid*."""
    for _ in syntax.words:
        head, relation = syntax.heads[place], syntax.relations[place]
        is_noun = relation in MODIFIERS and head > place and syntax.tags[head] != "ADJ"
        if not (is_noun and stop < syntax.first(head)) and not (
            relation in ("xcomp", "obj") and stop < head < place
        ):
            break
        place = head
    return place


def _is_negative_subject(syntax: Syntax, start: int) -> bool:
    start -= syntax.word(start - 1) in ("not", "hardly") and start == 1
    is_idle = _IDLE.search(" ".join(syntax.words[start : start + 2]))
    return syntax.words[start] in _NEGATIVE_SUBJECTS and not is_idle


def _is_reached(syntax: Syntax, place: int, head: int, relation: str) -> bool:
    """Whether the head's negation covers this word too."""
    verb = lemma(syntax.words[head], "verb")
    if relation == "conj":
        later = [each for each in syntax.under(head, "conj") if each >= place]
        links = {syntax.words[word] for each in later for word in syntax.under(each, "cc", "punct")}
        own = {syntax.words[word] for word in syntax.children[place] if word < place}
        is_shared = not links.isdisjoint(("or", "nor", "/"))
        return (
            is_shared
            and own.isdisjoint(_DENYING | _CORRECTING)
            and not syntax.under(place, "nsubj", "cop")
        )
    if relation == "ccomp":
        is_amazed = verb == "believe" and {"ca", "can", "could"} & set(syntax.words[:head])
        has_degree = syntax.word(place - 1) in ("how", "so")
        is_small = not syntax.under(place, "cop") and verb in ("make", "keep", "get", "leave")
        return (verb in _RAISING or is_small) and not is_amazed and not has_degree
    return relation == "xcomp" and verb not in _NOT_RAISING
