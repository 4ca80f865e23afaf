"""The forms that a word takes in unparsed text, from WordNet's word lists and irregular forms."""

from collections import defaultdict
from functools import cache

from phrasense.downloads import nltk_corpus

# Longer first, so that *flies* gives *fly*.
_ENDINGS = (
    *(("ies", "y"), ("ied", "y"), ("s", ""), ("es", "")),
    *(("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
)


@cache
def function_words() -> frozenset[str]:
    listed = (nltk_corpus("stopwords") / "english").read_text(encoding="utf-8").split()
    return frozenset([*listed, "n't", "'ll", "ca", "would", "could", "also", "upon", "within"])


@cache
def _lemmas(part: str) -> frozenset[str]:
    # NLTK's reader takes seconds to give the same.
    lines = (nltk_corpus("wordnet") / f"index.{part}").read_text(encoding="utf-8").splitlines()
    return frozenset(line.partition(" ")[0] for line in lines)


@cache
def _lemmas_of_irregular(part: str) -> dict[str, list[str]]:
    lines = (nltk_corpus("wordnet") / f"{part}.exc").read_text(encoding="utf-8").splitlines()
    return {form: lemmas for form, *lemmas in map(str.split, lines)}


@cache
def _irregular(part: str) -> dict[str, set[str]]:
    forms = defaultdict(set)
    for form, lemmas in _lemmas_of_irregular(part).items():
        for lemma in lemmas:
            forms[lemma].add(form)
    return dict(forms)


def is_verb(word: str) -> bool:
    return word in _lemmas("verb")


def is_nominal(word: str) -> bool:
    return word in _lemmas("noun") or word in _lemmas("adj")


def _with_s(word: str) -> set[str]:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return {word[:-1] + "ies"}
    if word.endswith("man"):
        return {word[:-3] + "men", word + "s"}
    return {word + "s", word + "es"} if word.endswith((*"sxzo", "ch", "sh")) else {word + "s"}


def _plurals(noun: str) -> set[str]:
    return _with_s(noun) | _irregular("noun").get(noun, set())


def _verb_forms(verb: str) -> set[str]:
    irregular = _irregular("verb").get(verb, set())
    forms = irregular | _with_s(verb)
    # *Hat* doubles its consonant, so *hated* belongs to another verb.
    if verb + verb[-1] + "ing" not in irregular:
        forms |= {verb.removesuffix("e") + "ed", verb.removesuffix("e") + "ing", verb + "ing"}
    return forms


@cache
def inflections(lemma: str) -> frozenset[str]:
    forms = {lemma} | _irregular("adj").get(lemma, set())
    if lemma not in function_words():
        forms |= _plurals(lemma)
    if is_verb(lemma):
        forms |= _verb_forms(lemma)
    return frozenset(forms)


@cache
def lemma_of(word: str, as_verb: bool = False) -> str:
    """The singular of a plural, or the base of a verb form. Any other word is its own lemma."""
    part, forms_of = ("verb", _verb_forms) if as_verb else ("noun", _plurals)
    if word.endswith("ss") or (as_verb and is_verb(word)):
        return word
    stems = [word.removesuffix(old) + new for old, new in _ENDINGS if word.endswith(old)]
    stems += _lemmas_of_irregular(part).get(word, [])
    known = (stem for stem in stems if len(stem) > 2 and stem in _lemmas(part))
    return next((stem for stem in known if word in forms_of(stem)), word)
