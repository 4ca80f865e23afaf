"""Regular English inflection, for finding a noun in text that has no lemmas."""

_PLURAL_ENDINGS = {
    "y": "ies",
    "is": "es",
    "um": "a",
    "on": "a",
    "us": "i",
    "ex": "ices",
    "f": "ves",
    "fe": "ves",
}


def noun_forms(noun: str) -> set[str]:
    """The noun and whatever could be its plural. A form that doesn't exist does no harm."""
    forms = {noun, noun + "s", noun + "es"}
    for ending, plural in _PLURAL_ENDINGS.items():
        if noun.endswith(ending) and len(noun) > len(ending) + 1:
            forms.add(noun.removesuffix(ending) + plural)
    return forms
