"""From the ClearNLP scheme of spaCy's English models."""

from phrasense.corpus.conversion.restructuring import restructure
from phrasense.corpus.trees import Trees

_RELATIONS = {
    "ROOT": "root",
    "acomp": "predicate",
    "agent": "prep",
    "attr": "predicate",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "intj": "discourse",
    "meta": "dep",
    "neg": "advmod",
    "nmod": "compound",
    "npadvmod": "obl:unmarked",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "poss": "nmod:poss",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "prt": "compound:prt",
    "quantmod": "advmod",
    "relcl": "acl:relcl",
}
_UNCHANGED = (
    "acl advcl advmod amod appos aux case cc ccomp compound conj csubj dep det expl mark nsubj "
    "nummod parataxis pcomp pobj prep punct xcomp"
)
CLEAR_RELATIONS = {*_RELATIONS, *_UNCHANGED.split()}


def from_clear(trees: Trees) -> None:
    trees.relation = trees.relation.mapped(lambda name: _RELATIONS.get(name, name))
    trees.relation.assign(trees.relation.among("iobj") & trees.tag.among("ADP"), "prep")
    trees.relation.assign(trees.relation.among("aux") & trees.lower_form.among("to"), "mark")
    restructure(trees)
