"""The tables on which the paper's claims are tested."""

from types import SimpleNamespace

REPLICATED = {name: SimpleNamespace(gold=WORDNET_GOLD, subset=name) for name in SUBSETS}


def replication_tables(wildcards):
    attributes = layout.ATTRIBUTE_INPUTS["attributes"]
    tables = {f"{name}_vectors": paper_vectors(own) for name, own in REPLICATED.items()}
    return tables | {
        f"{name}_attributes": attributes.format(**vars(own)) for name, own in REPLICATED.items()
    }
