"""From MaltParser's scheme in pukWaC and WaCkypedia, whose relations need the tags to be read."""

import numpy as np

from phrasense.corpus.conversion.restructuring import promote, restructure
from phrasense.corpus.conversion.tags import universal_tag
from phrasense.corpus.trees import ROOT, Trees

_RELATIONS = {
    "SBJ": "nsubj",
    "OBJ": "obj",
    "IOBJ": "iobj",
    "PRD": "predicate",
    "OPRD": "xcomp",
    "COORD": "conj",
    "CC": "cc",
    "P": "punct",
    "PRT": "compound:prt",
    "PRN": "parataxis",
    "APPO": "appos",
    "VC": "verb_chain",
    "PMOD": "pobj",
    "NMOD": "modifier",
    "ROOT": "root",
    **dict.fromkeys(("ADV", "AMOD", "VMOD", "LGS", "TMP", "LOC", "DEP"), "adjunct"),
}
_NOUN_MODIFIERS = {
    "ADJ": "amod",
    "ADP": "prep",
    "ADV": "advmod",
    "DET": "det",
    "NUM": "nummod",
    "PRON": "det",
    "PUNCT": "punct",
}
_ADJUNCTS = {
    "ADJ": "advmod",
    "ADP": "prep",
    "ADV": "advmod",
    "AUX": "advcl",
    "NOUN": "obl:unmarked",
    "PUNCT": "punct",
    "SCONJ": "mark",
    "VERB": "advcl",
}


def from_malt(trees: Trees) -> None:
    native = trees.tag
    trees.tag = native.mapped(lambda tag: universal_tag(tag, "malt"))
    trees.relation = trees.relation.mapped(lambda name: _RELATIONS.get(name, "dep"))
    trees.relation.assign(native.among("EX"), "expl")
    trees.relation.assign(native.among("PP$", "WP$"), "nmod:poss")
    _convert_possessives(trees, native.among("POS"))
    _convert_verb_chains(trees, participles=native.among("VVN", "VHN"))
    _name_modifiers(trees)
    restructure(trees)


def _convert_possessives(trees: Trees, markers: np.ndarray) -> None:
    """The marker hangs on the possessor, or on the thing possessed, above or beside it."""
    markers = markers & (trees.head != ROOT)
    promote(trees, trees.under(markers) & (trees.head == trees.tokens + 1), "case")
    forward = np.flatnonzero(markers & (trees.head > trees.tokens))
    beside = forward[trees.head[forward - 1] == trees.head[forward]]
    trees.head[beside] = beside - 1
    trees.relation.assign(markers, "case")
    possessors = trees.above(markers & (trees.head < trees.tokens))
    trees.relation.assign(possessors & trees.relation.among("modifier"), "nmod:poss")


def _convert_verb_chains(trees: Trees, participles: np.ndarray) -> None:
    relation = trees.relation
    chained = relation.among("verb_chain")
    passive = chained & participles & trees.under(trees.lower_lemma.among("be"))
    passive_auxiliaries = trees.above(passive)
    trees.tag.assign(trees.above(chained) & trees.lower_lemma.among("have", "do"), "AUX")
    promote(trees, chained, "aux")
    relation.assign(passive_auxiliaries, "aux:pass")
    relation.assign(relation.among("nsubj") & trees.under(passive), "nsubj:pass")
    relation.assign(relation.among("verb_chain"), "dep")


def _name_modifiers(trees: Trees) -> None:
    relation, tag = trees.relation, trees.tag
    modifiers, adjuncts = relation.among("modifier"), relation.among("adjunct")
    verbs, nouns = tag.among("VERB", "AUX"), tag.among("NOUN", "PROPN")
    before = trees.tokens < trees.head
    relation.assign(modifiers | adjuncts, "dep")
    for tokens, names in ((modifiers, _NOUN_MODIFIERS), (adjuncts, _ADJUNCTS)):
        for universal, name in names.items():
            relation.assign(tokens & tag.among(universal), name)
    relation.assign(modifiers & nouns, "appos")
    relation.assign(modifiers & nouns & before, "compound")
    relation.assign(modifiers & verbs, "acl")
    relation.assign(modifiers & verbs & trees.above(relation.among("nsubj")), "acl:relcl")
    relation.assign(modifiers & verbs & before, "amod")
    relation.assign(relation.among("obj") & verbs, "ccomp")
    objects = relation.among("pobj")
    relation.assign(objects & tag.among("ADV") & before, "advmod")
    relation.assign(objects & tag.among("ADP"), "prep")
    relation.assign(objects & verbs, "pcomp")
    # "To" and "that" before a verb govern nothing.
    lone = relation.among("prep") & ~trees.above(objects)
    relation.assign(lone & before & trees.under(verbs), "mark")
