"""Which experiments a gold set has, and which files they are made from."""

from phrasense.study.attributes.gold.user_tables import attributes_of
from phrasense.attributes.inventory import BUILT_IN, TEN_ATTRIBUTES

SUBSETS = ("all", "property", "ten")


def subsets_of(gold):
    """Experiment 1 is left out for a gold set that has none of its attributes."""
    return ["all", "property"] + ["ten"] * (not attributes_of(gold).isdisjoint(TEN_ATTRIBUTES))


def is_semcor(gold):
    return gold == SEMCOR_GOLD and CONFIG.attributes.scores_semcor


def semcor_phrases(wildcards):
    return layout.SEMCOR_PHRASES if is_semcor(wildcards.gold) else []


def own_gold(gold):
    """The settings of the user's gold set that gives an experiment its phrases, if one does."""
    own = CONFIG.attributes.gold.get(QUERIES.labelled_by if gold == INVENTORY else gold)
    return own and own.model_dump()


def files_of(gold):
    """What a gold set is made from, besides WordNet."""
    files = [CONFIG.attributes.inventory, *(own_gold(gold) or {}).values()]
    return contents(BUILT_IN, *filter(None, files))
