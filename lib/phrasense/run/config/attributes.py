"""Settings for attribute selection."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from phrasense.run.config.base import ANY_CASE, ONE_OR_MORE, Count, File, Name, Section
from phrasense.run.layout import INVENTORY, SEMCOR_GOLD, WORDNET_GOLD

Topics = Annotated[Count, Field(le=5_000)]


class Gold(Section):
    development: File | None = Field(None, description="Phrases on which settings are chosen.")
    test: File | None = Field(None, description="Phrases that are only scored.")
    subsets: File | None = Field(
        None, description="A table of `subset`, `attribute`, whose PROPERTY replaces WordNet's."
    )

    @model_validator(mode="before")
    @classmethod
    def _path_alone_is_test(cls, given: Any) -> Any:
        return {"test": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _has_phrases(self) -> Self:
        if not (self.development or self.test):
            raise ValueError("give a development or a test table")
        return self


class AttributeSettings(Section):
    gold: dict[Name, Gold] = Field(
        {}, description="Your gold sets by name, scored beside those made from WordNet and SemCor."
    )
    inventory: File | None = Field(
        None, description="Your own attributes, among which queries then choose."
    )
    labels: File | None = Field(
        None, description="Phrases with their attributes, which queries learn from at once."
    )
    semcor: bool = Field(True, description="Whether the models are also scored on SemCor.")
    core_wordnet: File | None = Field(
        None, description="Core WordNet, for the split. Unset, WordNet's sense counts stand in."
    )
    paths: File | None = Field(None, description="Replaces resources/paths.tsv.")
    patterns: File | None = Field(None, description="Replaces resources/patterns.tsv.")
    whole_sentences: bool = Field(
        False,
        description="Parse all of a sentence with an attribute noun, which takes twice as long.",
    )
    min_count: Count = Field(
        5, description="A word needs this many tokens in the pseudo-documents to get a vector."
    )
    topic_sweep: Annotated[list[Topics], ONE_OR_MORE] = Field(
        [2, 5, 10, 15, 20, 25, 30, 35, 42, 50, 60],
        min_length=1,
        description="Topic numbers tried on the ten attributes (Experiment 1).",
    )
    large_topics: Annotated[list[Topics], ONE_OR_MORE] = Field(
        [400], min_length=1, description="Topic numbers tried on the larger sets (Experiment 2)."
    )
    seeds: Count = Field(3, le=100, description="How often each topic model is trained.")
    sweeps: Count = Field(400, description="The length of each chain of Controlled LDA.")
    entropy_selection: Annotated[Literal["largest", "single"], ANY_CASE] = Field(
        "largest", description="Whether ESel suppresses the k largest components, or one at a time."
    )

    @property
    def parses_whole_sentences(self) -> bool:
        """A user's own paths and patterns may reach anywhere in a sentence."""
        return bool(self.whole_sentences or self.paths or self.patterns)

    @property
    def scores_semcor(self) -> bool:
        """A gold set of the user's own takes the place of the built-in one of its name."""
        return self.semcor and SEMCOR_GOLD not in self.gold

    def models_of(self, gold: str) -> str:
        """Whose fitted models a gold set is scored with. SemCor has WordNet's attributes."""
        return WORDNET_GOLD if gold == SEMCOR_GOLD and self.scores_semcor else gold

    @field_validator("gold")
    @classmethod
    def _names_are_free(cls, gold: dict[str, Gold]) -> dict[str, Gold]:
        if taken := {WORDNET_GOLD, INVENTORY} & gold.keys():
            raise ValueError(f"the name {taken.pop()} is taken; choose another")
        return gold

    @field_validator("topic_sweep", "large_topics")
    @classmethod
    def _in_order(cls, topics: list[int]) -> list[int]:
        return sorted(set(topics))
