"""Nouns of several tokens, such as *check-in* and *battery life*."""

from phrasense.english.function_words import DEGREES, function_words, word_set
from phrasense.english.morphology import can_be, lemma, likeliest_part
from phrasense.english.syntax import MODIFIERS, NOUNS, Syntax

# Taggers guess whether these words are nouns or adjectives, as only the next word can tell.
_NOUN_BEFORE = {
    "light": "switch bulb fitting fixture source level sensor meter beam ray output intensity "
    "pollution leak leakage bleed show strip bar setting control socket shade pole post wave "
    "speed year cord indicator quality condition exposure sensitivity display system panel",
    "cold": "remedy sore medicine symptom virus season sufferer",
    "fat": "content loss cell level intake percentage",
    "safe": "deposit code key combination",
    "stable": "door hand boy yard block lad",
    "current": "flow draw limit",
    "flat": "mate owner share",
}
_ADJECTIVE_BEFORE = {
    "sound": "advice argument basis business case choice condition construction decision "
    "doctrine economy education evidence finance footing foundation health idea investment "
    "judgement judgment knowledge logic management method mind plan policy practice principle "
    "purchase reason reasoning science sense sleep sleeper strategy structure theory thinking "
    "timber understanding approach analysis grasp grounding counsel proposal option",
    "patient": "man woman person people staff teacher tutor instructor guide driver host waiter "
    "waitress nurse doctor dentist coach trainer listener mother father parent wife husband "
    "friend lady girl boy child dog horse soul work effort manner smile voice way approach "
    "explanation answer help team receptionist assistant agent owner lecturer guy waiting",
    "signal": "success victory failure honour honor achievement",
    **dict.fromkeys(
        word_set(
            "front rear bass game record model salt motor color colour tip side animal subject"
        ),
        "",
    ),
}


def is_modifying_noun(syntax: Syntax, place: int) -> bool | None:
    """True for *sound* in *sound quality*, false in *sound advice*, and None for most words."""
    word = syntax.words[place]
    if word not in _NOUN_BEFORE and word not in _ADJECTIVE_BEFORE:
        return None
    is_before_noun = place + 1 < len(syntax.words) and syntax.tags[place + 1] in NOUNS
    if not is_before_noun or syntax.relations[place] not in MODIFIERS:
        return None
    if syntax.word(place - 1) in DEGREES - {"more", "most", "less"}:
        return False
    noun = noun_lemma(syntax, place + 1)
    if word in _NOUN_BEFORE:
        return noun in _NOUN_BEFORE[word].split()
    return noun not in _ADJECTIVE_BEFORE[word].split()


def noun_lemma(syntax: Syntax, noun: int) -> str:
    word = syntax.whole_word(noun)
    is_name = noun and syntax.forms[noun].istitle() and not can_be(word, "noun")  # *Mercedes*
    return word if is_name else lemma(word, "noun")


def target(syntax: Syntax, noun: int, after: int = -1) -> str:
    """The noun's lemma, after the other words of its compound that follow the token `after`."""
    words, start = [noun_lemma(syntax, noun)], syntax.span(noun)[0]
    while start - 1 > after and _joins(syntax, start - 1, noun, words):
        words.insert(0, syntax.whole_word(start - 1))
        start = syntax.span(start - 1)[0]
    return " ".join(words)


def _joins(syntax: Syntax, place: int, noun: int, following: list[str]) -> bool:
    word = syntax.whole_word(place)
    if word in function_words() or not word[0].isalpha():
        return False
    if not place < syntax.heads[place] <= noun or syntax.relations[place] not in MODIFIERS:
        return False
    rests = (following[0], "_".join(following), syntax.word(place + 1))  # the last for *hot pants*
    if any(can_be(f"{word}_{rest}", "noun") for rest in rests):
        return True
    if word.endswith("ing") and not can_be(word, "adjective"):  # *charging cable*
        return syntax.word(place - 1) != ","
    if (is_noun := is_modifying_noun(syntax, place)) is not None:
        return is_noun
    return syntax.tags[place] in NOUNS and likeliest_part(word) != "adjective"
