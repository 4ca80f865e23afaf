"""What an idiom model declares. Each file in models/ lists its own; catalogue.py finds them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Protocol

import pyarrow as pa

from phrasense.artifacts import StrPath
from phrasense.config.idioms import Sampling
from phrasense.idioms.senses import WordSenses, groups
from phrasense.model_records import ModelRecord
from phrasense.schemas.idioms import BACKGROUND, USAGES, WORD_SENSES, Description, Judgement
from phrasense.schemas.words import CONTEXT_WORDS
from phrasense.words.context_words import ContextWords


@dataclass
class Material:
    """What models learn from. `files` has the paths by their names in `layout.IDIOM_INPUTS`.

    For phrases that the run didn't have, a query sets `word_senses` and `usages` itself.
    """

    files: Mapping[str, StrPath]
    sampling: Sampling
    seed: int = 0
    encoder: str | None = None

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
        return dict(groups(USAGES.read(self.files["usages"]), "phrase"))

    def usages_of(self, phrase: str) -> pa.Table:
        return self.usages.get(phrase, USAGES.table([]))

    def frequency(self, phrase: str) -> int:
        return self.usages[phrase]["frequency"][0].as_py() if phrase in self.usages else 0


class Judge(Protocol):
    """Phrases are spelt as by `normal_phrase`."""

    def describe(self, text: str) -> tuple[Description, list[Judgement]]:
        """The phrase in the corpus, and each of its sentences there."""

    def judge(self, text: str, sentences: Sequence[str]) -> list[Judgement]:
        """A row for each distinct sentence."""


@dataclass(frozen=True, kw_only=True)
class IdiomModel(ModelRecord):
    """`build` takes this record and the material. `priors` says which word senses it reads.

    Of a run's models, the one of highest `rank` answers queries by default.
    """

    build: Callable[[Any, Material], Judge]
    inputs: tuple[str, ...] = ("context_words", "background", "usages", "word_senses")
    priors: Literal["paper", "grounded"] = "grounded"

    @property
    def needs_encoder(self) -> bool:
        return "encoder" in self.inputs
