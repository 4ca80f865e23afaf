"""Settings for the pretrained sentence encoder."""

from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from phrasense.files.locations import MINILM
from phrasense.run.config.base import Section

NO_ENCODER = "none"


class Encoder(Section):
    model: str = Field(
        MINILM,
        min_length=1,
        description="The default needs no PyTorch. Any sentence-transformers model's name or "
        "folder needs the `encoder` extra. With `none`, no model that uses an encoder runs.",
    )

    @property
    def name(self) -> str | None:
        return None if self.model == NO_ENCODER else self.model

    @field_validator("model", mode="before")
    @classmethod
    def _none_in_any_spelling(cls, model: Any) -> Any:
        """YAML reads `off` and `no` as false."""
        return NO_ENCODER if model is False or str(model).lower() == NO_ENCODER else model

    @field_validator("model")
    @classmethod
    def _folder_is_absolute(cls, model: str) -> str:
        """Queries load the model again, and from any working folder."""
        folder = Path(model).expanduser()
        return str(folder.absolute()) if folder.is_dir() and model != NO_ENCODER else model
