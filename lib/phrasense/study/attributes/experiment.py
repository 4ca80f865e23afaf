"""One experiment's stored tables, from which its models are built for scoring and for queries."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from phrasense.attributes.inventory import InventoryEntry
from phrasense.files import StrPath
from phrasense.run import layout
from phrasense.run.schemas.attributes import (
    ATTRIBUTES,
    EMBEDDINGS,
    GOLD_PHRASES,
    Attribute,
    GoldPhrase,
    QueryModel,
)
from phrasense.study.attributes.evidence.embeddings import Embeddings


@dataclass(eq=False)
class Experiment:
    """`files` has the tables' paths by their names in `layout.ATTRIBUTE_INPUTS`."""

    files: Mapping[str, StrPath]
    encoder: str | None = None
    gold: str = layout.WORDNET_GOLD
    uses_encoder: bool = False

    @classmethod
    def stored(cls, run: Path, setting: QueryModel, uses_encoder: bool) -> "Experiment":
        """The experiment that a run's queries are answered from."""
        files = layout.locate_all(run, layout.ATTRIBUTE_INPUTS, **setting)
        return cls(files, setting["encoder"], setting["gold"], uses_encoder)

    @property
    def is_users(self) -> bool:
        return self.gold != layout.WORDNET_GOLD

    @cached_property
    def attributes(self) -> list[Attribute]:
        return ATTRIBUTES.rows(self.files["attributes"])

    @cached_property
    def names(self) -> list[str]:
        return [attribute["name"] for attribute in self.attributes]

    @cached_property
    def entries(self) -> list[InventoryEntry]:
        return [
            InventoryEntry(e["name"], (*e["nouns"],), e["definition"], (*(e["adjectives"] or ()),))
            for e in self.attributes
        ]

    @cached_property
    def phrases(self) -> list[GoldPhrase]:
        return GOLD_PHRASES.rows(self.files["phrases"])

    @cached_property
    def embeddings(self) -> Embeddings:
        assert self.encoder
        return Embeddings(EMBEDDINGS.read(self.files["embeddings"]), self.encoder)
