"""Which attributes queries choose among, and which phrases their models are trained on."""

from typing import NamedTuple

from phrasense.attributes.inventory import canonical_name, read_inventory
from phrasense.run.config.attributes import INVENTORY, WORDNET_GOLD, AttributeSettings
from phrasense.study.attributes.gold.user_tables import attributes_of

# Up to so many attributes, WordNet's experiment of that subset is the nearest in size.
_SUBSET_SIZES = {"ten": 25, "property": 130}


class QuerySource(NamedTuple):
    """`gold` names the folder of the queries' attributes, and `labelled_by` their gold set.

    `scored_on` is the experiment whose development phrases choose and calibrate the models.
    """

    gold: str
    labelled_by: str | None
    scored_on: tuple[str, str]


def query_source(settings: AttributeSettings) -> QuerySource:
    """The inventory; or the first gold set, those with development phrases first; or WordNet's."""
    own = sorted(settings.gold, key=lambda name: not settings.gold[name].development)
    if settings.inventory:
        names = set(map(canonical_name, read_inventory(settings.inventory)))
        # A gold set with other attributes was labelled for another task.
        own = [name for name in own if attributes_of(settings.gold[name]) <= names]
        gold, labelled_by = INVENTORY, next(iter(own), None)
    elif own:
        gold, labelled_by, names = own[0], own[0], attributes_of(settings.gold[own[0]])
    else:
        return QuerySource(WORDNET_GOLD, WORDNET_GOLD, (WORDNET_GOLD, "all"))
    if labelled_by and settings.gold[labelled_by].development:
        return QuerySource(gold, labelled_by, (gold, "all"))
    subset = next((name for name, size in _SUBSET_SIZES.items() if len(names) <= size), "all")
    return QuerySource(gold, labelled_by, (WORDNET_GOLD, subset))
