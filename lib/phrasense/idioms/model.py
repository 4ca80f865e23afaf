"""What an idiom model declares. The study's models and the tool's own are declared alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Protocol

import pyarrow as pa

from phrasense.corpus.arrays import groups
from phrasense.files import StrPath
from phrasense.idioms.senses.topics import WordSenses
from phrasense.run.config.idioms import Sampling
from phrasense.run.models import ModelRecord
from phrasense.run.schemas.idioms import (
    BACKGROUND,
    USAGES,
    WORD_SENSES,
    Description,
    Judgement,
    LabelledUse,
)
from phrasense.run.schemas.words import CONTEXT_WORDS
from phrasense.words.context_words import ContextWords

ABSENT = "the sentence doesn't hold the phrase"


@dataclass
class Material:
    """What models learn from. `files` has the paths by their names in `layout.IDIOM_INPUTS`.

    Without a run there are no files. Only queries have `labels`.
    """

    files: Mapping[str, StrPath]
    sampling: Sampling
    seed: int = 0
    labels: Sequence[LabelledUse] = ()

    @cached_property
    def context_words(self) -> ContextWords:
        return ContextWords(CONTEXT_WORDS.read(self.files["context_words"]))

    @cached_property
    def background(self) -> pa.Table:
        return BACKGROUND.read(self.files["background"])

    @cached_property
    def word_senses(self) -> WordSenses:
        return WordSenses(
            WORD_SENSES.read(self.files["word_senses"]), len(self.context_words.words)
        )

    @cached_property
    def usages(self) -> dict[str, pa.Table]:
        return dict(groups(USAGES.read(self.files["usages"]), "phrase")) if self.files else {}

    def usages_of(self, phrase: str) -> pa.Table:
        return self.usages.get(phrase, USAGES.table([]))

    def frequency(self, phrase: str) -> int:
        return self.usages[phrase]["frequency"][0].as_py() if phrase in self.usages else 0


class Judge(Protocol):
    """Phrases are spelt as by `normal_phrase`."""

    def describe(self, text: str) -> tuple[Description, list[Judgement]]:
        """The phrase in the corpus, and each of its sentences there."""

    def kappa(self, text: str) -> float | None:
        """As `describe` gives it."""

    def judge(self, text: str, sentences: Sequence[str]) -> list[Judgement]:
        """A row for each distinct sentence."""


@dataclass(frozen=True, kw_only=True)
class IdiomModel(ModelRecord):
    """`build` takes this record and the material. `priors` says which word senses it reads.

    Of a run's models, the one of highest `rank` answers queries by default. A model with shipped
    weights names its files as `resources`, and tells which phrases it `was_fitted_on`.
    """

    build: Callable[[Any, Material], Judge]
    inputs: tuple[str, ...] = ("context_words", "background", "usages", "word_senses")
    priors: Literal["paper", "grounded"] = "grounded"
    needs_encoder: bool = False
    resources: tuple[Path, ...] = ()
    was_fitted_on: Callable[[str], bool] | None = None

    @property
    def has_shipped_weights(self) -> bool:
        """Such a model needs no run, learns from labels, and judges each sentence alone."""
        return self.was_fitted_on is not None
