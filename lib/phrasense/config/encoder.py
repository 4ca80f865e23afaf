"""Settings for the pretrained sentence encoder."""

from pathlib import Path

from pydantic import Field, field_validator

from phrasense.config.base import Section


class Encoder(Section):
    model: str | None = Field(
        None,
        min_length=1,
        description="A sentence-transformers model's Hugging Face name or folder, such as "
        "`sentence-transformers/all-mpnet-base-v2`. Unset, the encoder models don't run.",
    )

    @field_validator("model")
    @classmethod
    def _folder_is_absolute(cls, model: str) -> str:
        """Queries load the model again, and from any working folder."""
        folder = Path(model).expanduser()
        return str(folder.absolute()) if folder.is_dir() else model
