"""Settings for annotating the whole corpus, which the target `annotate` does."""

from pydantic import Field

from phrasense.run.config.base import File, Section


class AnnotationSettings(Section):
    phrases: File | None = Field(None, description="Your own idioms, for the target `annotate`.")
    lexicon: bool = Field(True, description="Whether it looks for the built-in idioms too.")
