"""Settings for parsing."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from phrasense.run.config.base import ANY_CASE, Count, Section


class Parser(Section):
    name: Annotated[Literal["spacy", "stanza"], ANY_CASE] = Field(
        "spacy", description="Parses the sentences that come without a tree."
    )
    model: str | None = Field(
        None,
        description="A spaCy model's name or folder, or a folder of Stanza models. "
        "Unset, `en_core_web_sm` or Stanza's English models are downloaded.",
    )
    device: Annotated[Literal["cpu", "gpu"], ANY_CASE] = Field(
        "cpu", description="Where the parser runs."
    )
    threads: Count = Field(1, description="Threads for each parsing job; Stanza uses them.")

    @classmethod
    def of_job(cls, params: dict[str, Any], config: dict[str, Any]) -> Self:
        """The rule's params leave out the device, since changing it must not cause a reparse."""
        return cls.model_validate((config.get("parser") or {}) | params)
