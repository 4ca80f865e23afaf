"""Settings for idiom detection."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationError, model_validator

from phrasense.errors import PhrasenseError
from phrasense.files.locations import RESOURCES
from phrasense.run.config.base import ANY_CASE, ONE_OR_MORE, Count, File, Name, Section

DEFAULT_WORD_SENSES = 10
# The gold set that ships with phrasense.
PROSE_GOLD = "prose"
Senses = Annotated[Annotated[Count, Field(le=100)] | Literal["hdp"], ANY_CASE]
# YAML reads the labels 1 and true as a number and a boolean.
Labels = Annotated[
    list[Annotated[str, BeforeValidator(lambda label: str(label).strip().lower())]], ONE_OR_MORE
]


class _Table(Section):
    path: File = Field(description="A CSV, TSV, JSON Lines or Parquet file.")
    phrase: str = Field("phrase", description="The column of phrases.")

    @model_validator(mode="before")
    @classmethod
    def _path_alone(cls, given: Any) -> Any:
        return {"path": given} if isinstance(given, str) else given


class UsageGold(_Table):
    sentence: str = Field("sentence", description="The column of sentences.")
    label: str = Field("label", description="The column of labels.")
    literal: Labels = Field(["literal"], description="The labels that mean literal.")
    idiomatic: Labels = Field(["idiomatic"], description="The labels that mean idiomatic.")

    @model_validator(mode="after")
    def _labels_differ(self) -> Self:
        if both := set(self.literal) & set(self.idiomatic):
            raise ValueError(f"the label {min(both)} can't be both literal and idiomatic")
        return self

    @classmethod
    def in_folder(cls, folder: Path | str, given: Any) -> Self | None:
        """A config's path or table, where a relative path starts from `folder`."""
        if not given:
            return None
        keys = given if isinstance(given, dict) else {"path": given}
        path = Path(folder).expanduser() / Path(str(keys.get("path"))).expanduser()
        try:
            return cls.model_validate(keys | {"path": str(path)})
        except ValidationError as error:
            problem = error.errors()[0]
            where = ".".join(map(str, ["labels", *problem["loc"]]))
            message = problem["msg"].removeprefix("Value error, ")
            raise PhrasenseError(f"Check {where}: {message}.") from None


class UsageSet(UsageGold):
    preset: Annotated[Literal["magpie", "semeval"] | None, ANY_CASE] = Field(
        None, description="`magpie` or `semeval` reads that set in its authors' layout."
    )


class RatingsGold(_Table):
    preset: Annotated[Literal["reddy"] | None, ANY_CASE] = Field(
        None, description="`reddy` reads that set in its authors' layout."
    )
    rating: str = Field("rating", description="The column of ratings; high is compositional.")
    first_word: str = Field("first_word", description="The first word's ratings, if it has any.")
    second_word: str = Field("second_word", description="The second word's ratings, likewise.")


class Window(Section):
    window: Count = Field(
        12, le=100, description="Context words taken on each side, also from adjacent sentences."
    )


class Collection(Window):
    """The settings that decide which contexts are taken from the corpus."""

    max_sentences: Count = Field(200, description="At most so many are parsed for each phrase.")
    max_word_sentences: Count = Field(2_000, description="At most so many are kept for each word.")


class Induction(Section):
    """The settings of the words' sense models."""

    word_senses: Senses = Field(
        DEFAULT_WORD_SENSES, description="Senses for each word, or `hdp` to infer them."
    )
    word_sweeps: Count = Field(
        10, description="The length of each word's chain. The HDP's is 190 sweeps longer."
    )


class Sampling(Window):
    """The settings of the phrases' models."""

    phrase_senses: Senses = Field(2, description="A phrase's own senses, or `hdp` to infer them.")
    sweeps: Count = Field(160, ge=8, description="The length of each of a phrase's four chains.")
    most_sweeps: Count = Field(
        1_500, description="Chains that disagree on a phrase's κ go on, up to so many sweeps."
    )
    min_sentences: Count = Field(
        5, description="Compositional LDA needs so many sentences of a phrase and of each word."
    )


class Modelling(Collection, Induction, Sampling):
    """All that a query needs to treat a new phrase as the run treated its own."""


class IdiomSettings(Modelling):
    phrases: File | None = Field(
        None, description="A table with a column `phrase`. Replaces resources/phrases.tsv."
    )
    discover: Annotated[Count, Field(le=2_000)] | Literal[0] = Field(
        30, description="How many of the corpus's likeliest idioms join the run's phrases."
    )
    usage: dict[Name, UsageSet] = Field(
        {},
        description="Your tables of labelled sentences by name, on which λ is scored. "
        "Without any, it is scored on the shipped set `prose`.",
    )
    alone: Count = Field(
        300,
        description="So many sentences of each `usage` table are also judged one at a time.",
    )
    labels: UsageGold | None = Field(
        None, description="Labelled sentences, like those of `usage`, from which queries learn."
    )
    ratings: dict[Name, RatingsGold] = Field(
        {}, description="Your tables of rated phrases by name, on which κ and ω are scored."
    )
    senseval: bool = Field(False, description="Score sense induction on NLTK's Senseval data.")

    def tables(self, kind: str) -> dict[str, Any]:
        """The gold sets of `usage` or of `ratings` that a run scores."""
        if kind == "usage" and not self.usage:
            return {PROSE_GOLD: UsageSet(path=str(RESOURCES / "gold" / f"{PROSE_GOLD}.tsv"))}
        return getattr(self, kind)

    def alone_of(self, gold: str) -> int:
        """The shipped set is judged only once, to keep a first run short."""
        return self.alone if gold in self.usage else 0
