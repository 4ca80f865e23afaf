"""Settings for reading a corpus."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from phrasense.run.config.base import ANY_CASE, ONE_OR_MORE, Count, Section

Format = Literal[
    "auto", "text", "wikiextractor", "conllu", "ukwac", "pukwac", "bnc",
    "csv", "tsv", "xlsx", "json", "jsonl", "parquet", "docx", "epub", "pdf"
]  # fmt: skip


class Reading(Section):
    """The settings that decide what a file's shards hold."""

    format: Annotated[Format, ANY_CASE] = Field(
        "auto", description="The files' format; `auto` tells each by its name and first lines."
    )
    encoding: str | None = Field(
        None, description="Unset, it is cp1252 for `ukwac` and `pukwac`, else UTF-8 or UTF-16."
    )
    text_column: str = Field("text", description="The column of a record that holds its text.")
    sheet: str | None = Field(
        None, description="The sheet of a workbook; unset, the visible one with the text column."
    )
    shard_tokens: Count = Field(
        2_000_000, le=20_000_000, description="A shard ends once it has this many tokens."
    )
    max_sentence_tokens: Count = Field(
        200, le=2_000, description="Longer sentences are counted, listed and left out."
    )
    max_malformed_share: float = Field(
        0.05, ge=0, le=1, description="More malformed sentences than this stop the run."
    )

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str | None) -> str | None:
        try:
            "".encode(encoding or "utf-8")
        except LookupError:
            raise ValueError("no such encoding; try utf-8, cp1252 or latin-1") from None
        return encoding


class Corpus(Reading):
    paths: Annotated[list[str], ONE_OR_MORE] = Field(
        ["nltk"],
        min_length=1,
        description="Files, folders or globs. `nltk` is NLTK's prose, `nltk:brown` one part.",
    )
    drop_duplicates: bool = Field(
        False, description="Count only the first of sentences with the same tokens."
    )
