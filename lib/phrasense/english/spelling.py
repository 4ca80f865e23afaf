"""The other ways to write a word: British, American or contracted."""

import re
import unicodedata

from phrasense.english.morphology import likeliest_part

_SAME_WORD = """
    grey/gray cheque/check plough/plow mould/mold tyre/tire kerb/curb storey/story odour/odor
    draught/draft pyjamas/pajamas arse/ass axe/ax mum/mom sceptic/skeptic jewellery/jewelry
    cosy/cozy whisky/whiskey programme/program aeroplane/airplane moustache/mustache ok/okay
    practise/practice manoeuvre/maneuver doughnut/donut judgement/judgment sulphur/sulfur
    woollen/woolen traveller/traveler fulfil/fulfill skilful/skillful ageing/aging gaol/jail
    around/round toward/towards backward/backwards forward/forwards till/until/til on/upon
    among/amongst while/whilst and/&/n not/n't can/ca/could will/wo/'ll would/'d shall/sha
    be/'s/'re/'m/ai have/'ve/'s/'d them/'em
"""
_OTHERS = {word: same.split("/") for same in _SAME_WORD.split() for word in same.split("/")}
_BRITISH = {"our": "or", "is": "iz", "ys": "yz", "re": "er", "ence": "ense", "ogue": "og"}
_SWAPPED = _BRITISH | {american: british for british, american in _BRITISH.items()}
_ENDING = re.compile(
    r"(?<=...)(?:(?:ou?r|re|er|en[cs]e|og(?:ue)?)(?=(?:s|ed|ing|y|ite|able|hood|ful)?$)"
    r"|[iy][sz](?=e[sdr]?$|ing$|ation))"
)


def spellings(word: str) -> set[str]:
    """The word itself, those spellings that are listed here or in WordNet, and it unaccented."""
    found = {word, *_OTHERS.get(word, ())}
    if (other := _ENDING.sub(lambda ending: _SWAPPED[ending[0]], word)) != word:
        found.update(filter(likeliest_part, [other]))
    return found | {re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word))}
