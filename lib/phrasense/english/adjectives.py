"""Which words of a parsed sentence are adjectives. The dictionary corrects the tagger."""

from collections.abc import Iterator

from phrasense.english.compounds import is_modifying_noun
from phrasense.english.function_words import ARRIVING, DEGREES
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.english.syntax import MODIFIERS, NOUNS, Syntax
from phrasense.english.word_letters import letter
from phrasense.english.wordnet import lemmas, tagged_frequencies

# The participle of a verb with fewer uses in WordNet's tagged texts is mostly an adjective.
_RARE_VERB = 10


def adjectives(syntax: Syntax) -> Iterator[int]:
    """The head of each. Any hyphenated modifier with an adjective in it counts."""
    for start, end in dict.fromkeys(map(syntax.span, range(len(syntax.words)))):
        if end == start + 1:
            yield from [start] * _is_adjective(syntax, start)
            continue
        parts = range(start, end, 2)
        top = max((at for at in parts if not start <= syntax.heads[at] < end), default=start)
        tested = parts if syntax.relations[top] in MODIFIERS else [top]
        if syntax.tags[top] == "NUM":  # *fifty-one*
            continue
        if syntax.tags[top] == "ADJ" or any(_is_adjective(syntax, at) for at in tested):
            yield top


def is_noun(syntax: Syntax, place: int) -> bool:
    """Also *flat* in *the flat is small*, whatever its tag."""
    word = syntax.words[place]
    if syntax.tags[place] == "VERB" and word.endswith("ing"):  # *noticeable scarring*
        is_subject = syntax.relations[place] == "nsubj" and not syntax.under(place, "obj")
        return is_subject or bool(syntax.under(place, "amod"))
    if syntax.tags[place] != "ADJ":
        return syntax.tags[place] in NOUNS and (syntax.word(place - 1), word) != ("no", "one")
    uses = tagged_frequencies()
    is_phrase = syntax.relations[place] in ("nsubj", "obj") and syntax.under(place, "det", "nmod")
    return bool(is_phrase) and 10 * uses["noun"][word] > uses["adjective"][word]


def _is_adjective(syntax: Syntax, place: int) -> bool:
    word, tag = syntax.words[place], syntax.tags[place]
    if letter(word) == "A" and all(letter(each) in "AG,&." for each in syntax.words):
        is_attested = tagged_frequencies()["adjective"][word] > 0  # *Delicious!*
        return is_attested or tag not in NOUNS or not can_be(word, "noun")
    if tag not in ("ADJ", "VERB", "ADV", *NOUNS) or not word[:1].isalnum():
        return False
    if _is_degree(syntax, place) or (word == "such" and syntax.word(place + 1) == "as"):
        return False
    if syntax.relations[place] in MODIFIERS and likeliest_part(word):
        return _is_modifying_adjective(syntax, place)
    if tag != "ADJ":
        return _is_state(syntax, place)
    is_only_verb = word in lemmas("verb") and not any(
        can_be(word, p) for p in ("adjective", "noun")
    )
    return not is_only_verb and not is_noun(syntax, place)  # *Highly recommend*


def _is_degree(syntax: Syntax, place: int) -> bool:
    """*Super soft*, *a little tight* and *I know little*, but not *when I was little*."""
    word, following = syntax.words[place], syntax.word(place + 1)
    grades = bool(following) and (syntax.tags[place + 1] == "ADJ" or letter(following) == "A")
    if word != "little":
        return word in ("super", "ultra", "extra", "mega") and grades
    head, follows_a = syntax.heads[place], syntax.word(place - 1) == "a"
    if syntax.relations[place] in MODIFIERS and head > place:
        return follows_a and (following == "bit" or syntax.tags[head] not in (*NOUNS, "NUM"))
    return follows_a or grades or not _is_predicate(syntax, place)


def _is_modifying_adjective(syntax: Syntax, place: int) -> bool:
    """Before a noun, taggers differ over participles, names and nouns."""
    word, tag = syntax.words[place], syntax.tags[place]
    if (is_one := is_modifying_noun(syntax, place)) is not None:
        return not is_one
    if word.endswith("ing") and syntax.word(place - 1) == "," and syntax.tags[place - 2] == "ADJ":
        return True  # *a cheap, filling lunch*
    if word.endswith("ing") and tag == "VERB":  # *a charging cable*
        return can_be(word, "adjective") or syntax.word(place - 1) in DEGREES
    if tag in ("ADJ", "VERB"):
        return can_be(word, "adjective") or not can_be(word, "noun")
    if tag not in NOUNS or not word.isalpha() or not can_be(word, "adjective"):
        return False
    is_attested = tagged_frequencies()["adjective"][lemma(word, "adjective")]
    is_usual = likeliest_part(word) == "adjective" and (is_attested or not can_be(word, "noun"))
    return bool(is_usual) or word.endswith("ed")


def _is_state(syntax: Syntax, place: int) -> bool:
    """A predicate that the tagger took for another class: *the carpet is worn in places*."""
    word, is_verb = syntax.words[place], syntax.tags[place] == "VERB"
    if letter(word) not in ("Ap" if is_verb else "A") or not _is_predicate(syntax, place):
        return False
    following = syntax.word(place + 1)
    if not following or letter(following) in ",;.&" or syntax.word(place - 1) in DEGREES:
        return is_verb or not following or letter(following) in ",;.&"
    if syntax.under(place, "obj", "xcomp", "ccomp", "compound") or following == "by":
        return False
    if is_verb and word.endswith("ing"):  # *The cat was biting at her neck*
        return False
    is_rare = tagged_frequencies()["verb"][lemma(word, "verb")] < _RARE_VERB
    return (letter(word) == "A" or is_rare) and following.isalpha() and letter(following) in "CGo"


def _is_predicate(syntax: Syntax, place: int) -> bool:
    at = place - 1
    while at > 0 and letter(syntax.words[at]) == "G":
        at -= 1
    before, head = syntax.word(at), syntax.heads[place]
    if before in ("be", "being"):  # *It can be worn*
        return syntax.tags[place] != "VERB" or syntax.word(place - 1) in DEGREES
    if before in ("and", "or", "but", ",") and syntax.relations[place] == "conj":
        is_bare = syntax.tags[place] == "VERB" and not syntax.under(place, "nsubj", "aux")
        return is_bare and 0 <= head < place and _is_adjective(syntax, head)
    if lemma(before, "verb") in ARRIVING:
        return syntax.tags[place] == "VERB"
    return bool(before) and letter(before) == "B"
