"""Which phrases are compounds, and whether WordNet defines one by its own words."""

import re
from functools import cache

from phrasense.english.morphology import can_be, likeliest_part
from phrasense.english.wordnet import lemmas, read_file
from phrasense.files.downloads import nltk_folder
from phrasense.phrases.phrase import analyse

# Words that share so many first letters count as one: *medical* and *medicine*.
_STEM = 5


def is_compound(phrase: str) -> bool:
    """Whether it is an adjective or a noun before a noun."""
    first, *rest = analyse(phrase).wordings[0]
    if len(rest) != 1 or first.before + rest[0].before:
        return False
    is_noun = can_be(rest[0].lemma, "noun") or not likeliest_part(rest[0].lemma)
    is_modifier = likeliest_part(first.lemma) != "verb" or bool(_name_in_wordnet(phrase))
    return first.is_content and rest[0].is_content and is_noun and is_modifier


def opacity(phrase: str) -> tuple[bool, float, float]:
    """Whether WordNet has the compound, and for each word the share of its senses that lack it.

    A sense has the words of its definition and of its hypernyms. *Nut case* lacks both of its own.
    """
    if not (name := is_compound(phrase) and _name_in_wordnet(phrase)):
        return False, 0, 0
    line = _index().partition(f"\n{name} n ")[2].partition("\n")[0]
    senses = [_described(int(offset)) for offset in re.findall(r"\d{8}", line)]
    first, second = (
        sum(slot.lemma[:_STEM] not in sense for sense in senses) / len(senses)
        for slot in analyse(phrase).wordings[0]
    )
    return True, first, second


def _name_in_wordnet(phrase: str) -> str | None:
    first, second = analyse(phrase).wordings[0]
    names = (first.cited + joint + last for joint in "_-" for last in (second.cited, second.lemma))
    return next((name for name in names if name in lemmas("noun")), None)


@cache
def _index() -> str:
    return read_file("index.noun")


def _described(offset: int) -> str:
    links, _, gloss = _synset(offset).partition("|")
    above = (_synset(int(each)) for each in re.findall(r"@i? (\d{8})", links))
    return " ".join([gloss.partition('"')[0], *(each.partition('"')[0] for each in above)]).lower()


def _synset(offset: int) -> str:
    with (nltk_folder("wordnet") / "data.noun").open("rb") as file:
        file.seek(offset)
        return file.readline().decode()
