"""One experiment's stored tables, from which its models are built for scoring and for queries."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from phrasense.artifacts import StrPath
from phrasense.attributes.evidence.embeddings import Embeddings
from phrasense.schemas.attributes import ATTRIBUTES, EMBEDDINGS, GOLD_PHRASES, Attribute, GoldPhrase


@dataclass(eq=False)
class Experiment:
    """`files` has the tables' paths by their names in `layout.ATTRIBUTE_INPUTS`."""

    files: Mapping[str, StrPath]
    encoder: str | None = None

    @cached_property
    def attributes(self) -> list[Attribute]:
        return ATTRIBUTES.rows(self.files["attributes"])

    @cached_property
    def names(self) -> list[str]:
        return [attribute["name"] for attribute in self.attributes]

    @cached_property
    def phrases(self) -> list[GoldPhrase]:
        return GOLD_PHRASES.rows(self.files["phrases"])

    @cached_property
    def embeddings(self) -> Embeddings:
        assert self.encoder
        return Embeddings(EMBEDDINGS.read(self.files["embeddings"]), self.encoder)
