"""The changes of shape that all conversions need: UD makes content words the heads."""

import numpy as np

from phrasense.corpus.trees import ROOT, Trees

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")


def promote(trees: Trees, candidates: np.ndarray, demoted_to: str) -> None:
    """Put each candidate in its head's place, with the head's relation and other dependents.

    A head gives way to its first candidate only. In a chain such as *has been running*, the
    lowest candidate climbs all the way.
    """
    found = np.flatnonzero(candidates & (trees.head != ROOT))
    old, first = np.unique(trees.head[found], return_index=True)
    successor = np.append(trees.tokens, ROOT)  # so that ROOT, as an index, gives ROOT
    successor[old] = found[first]
    while not np.array_equal(further := successor[successor], successor):
        successor = further
    tops = old[~np.isin(old, found[first])]
    trees.head[successor[tops]] = trees.head[tops]
    trees.relation.codes[successor[tops]] = trees.relation.codes[tops]
    trees.head[:] = successor[trees.head]
    trees.head[old] = successor[old]
    trees.relation.assign(old, demoted_to)


def promote_objects_of_prepositions(trees: Trees) -> None:
    """Turn `prep` with its `pobj` into `nmod` or `obl` with its `case`."""
    relation = trees.relation
    objects = relation.among("pobj")
    # In "out of the box" the first preposition has only the second.
    inner = relation.among("prep") & trees.above(objects)
    inner &= trees.under(relation.among("prep") & ~trees.above(objects))
    promote(trees, objects | inner, "case")
    promote(trees, relation.among("pcomp"), "mark")
    phrases = relation.among("prep")
    clauses = phrases & trees.tag.among("VERB", "AUX")
    on_noun = trees.under(trees.tag.among(*NOMINAL))
    relation.assign(phrases, "obl")
    relation.assign(phrases & on_noun, "nmod")
    relation.assign(clauses, "advcl")
    relation.assign(clauses & on_noun, "acl")


def promote_predicates(trees: Trees) -> None:
    """Turn a `predicate` of *be* into the head of the clause, and any other into `xcomp`."""
    relation = trees.relation
    be = trees.lower_lemma.among("be")
    existential = trees.above(relation.among("expl") & trees.lower_form.among("there"))
    relation.assign(relation.among("predicate") & trees.under(be & existential), "nsubj")
    predicates = relation.among("predicate") & trees.under(be)
    bare = be & ~existential & ~trees.above(predicates | relation.among("xcomp", "ccomp"))
    places = relation.among("obl") & trees.under(bare) & (trees.tokens > trees.head)
    promote(trees, predicates | places, "cop")
    relation.assign(relation.among("predicate"), "xcomp")


def flatten_coordination(trees: Trees) -> None:
    """Hang every conjunct on the first, and each conjunction on the conjunct that follows it."""
    conjunct = trees.relation.among("conj") & (trees.head != ROOT)
    conjunctions = np.flatnonzero(trees.relation.among("cc") & (trees.head != ROOT))
    size = len(trees.head)
    keys = np.sort((trees.head * size + trees.tokens)[conjunct])
    following = np.append(keys, -1)[
        np.searchsorted(keys, trees.head[conjunctions] * size + conjunctions)
    ]
    has_sister = following // size == trees.head[conjunctions]
    trees.head[conjunctions[has_sister]] = following[has_sister] % size
    while (chained := conjunct & trees.under(conjunct)).any():
        trees.head[chained] = trees.head[trees.head[chained]]


def keep_one_root(trees: Trees) -> None:
    """Hang a sentence's other roots on its first that has a subject, or else its first word."""
    roots = np.flatnonzero(trees.head == ROOT)
    has_subject = trees.above(trees.relation.among("nsubj", "nsubj:pass"))
    punctuation = trees.tag.among("PUNCT")
    ranked = roots[np.lexsort((punctuation[roots], ~has_subject[roots], trees.sentence[roots]))]
    main = ranked[np.unique(trees.sentence[ranked], return_index=True)[1]]
    trees.head[roots] = main[trees.sentence[roots]]
    trees.relation.assign(roots, "dep")
    trees.relation.assign(roots[punctuation[roots]], "punct")
    trees.head[main] = ROOT
    trees.relation.assign(main, "root")


def restructure(trees: Trees) -> None:
    promote_objects_of_prepositions(trees)
    promote_predicates(trees)
    flatten_coordination(trees)
    keep_one_root(trees)
    trees.relation.assign(trees.relation.among("pobj", "pcomp"), "dep")
