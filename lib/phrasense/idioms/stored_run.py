"""What a query takes from a finished run: its settings, its phrases and its corpus."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from phrasense import layout
from phrasense.artifacts import StrPath
from phrasense.config.corpus import Parser
from phrasense.config.idioms import Modelling, UsageGold
from phrasense.corpus.shards import read_shard
from phrasense.errors import PhrasenseError
from phrasense.idioms.records import IdiomModel, Material
from phrasense.idioms.senses import WordSenses, fit_word_senses, groups
from phrasense.phrases.collection import collect
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.phrases.usages import confirmed_usages
from phrasense.progress import Progress
from phrasense.schemas.idioms import PHRASE_LIST, PHRASES, RUN, Description


class StoredRun:
    def __init__(self, directory: StrPath) -> None:
        if not self.is_in(directory):
            raise PhrasenseError(
                f"{Path(directory).absolute()} has no finished idiom models. Run the workflow "
                "there, or name the folder that holds results/ with -d."
            )
        self.directory = directory
        (record,) = RUN.rows(layout.locate(directory, layout.IDIOM_RUN))
        self._config = json.loads(record["settings"])
        self.settings = Modelling.model_validate(self._config["idioms"])
        self.models: list[str] = self._config["models"]
        self.seed: int = self._config["seed"]
        self._results = layout.locate(directory, layout.RESULTS)
        self._shards = [self._results / shard for shard in record["shards"]]
        self._duplicates = record["duplicates"] and self._results / record["duplicates"]

    @staticmethod
    def is_in(directory: StrPath) -> bool:
        return layout.locate(directory, layout.IDIOM_RUN).is_file()

    @property
    def labels(self) -> UsageGold | None:
        """Those that the run was given by another config than the folder's own."""
        return UsageGold.in_folder(self.directory, self._config.get("labels"))

    @cached_property
    def phrases(self) -> list[str]:
        listed = PHRASE_LIST.rows(layout.locate(self.directory, layout.PHRASE_LIST))
        return [row["phrase"] for row in listed]

    def described(self, model: str) -> dict[str, Description]:
        if model not in self.models:
            return {}
        rows = PHRASES.rows(layout.locate(self.directory, layout.MODEL_PHRASES, model=model))
        return {row["phrase"]: row for row in rows}

    def citations(self, phrases: Iterable[str]) -> dict[str, str]:
        """Each phrase as the run spells it, if the run has it in any inflection."""
        cited = {phrase: normal_phrase(phrase) for phrase in phrases}
        if not (new := self.lacking(cited.values())):
            return cited
        known = [text for text in reversed(self.phrases) if not phrase_problem(text)]
        by_lemmas = {analyse(text).lemmas: text for text in known}
        same = {text: by_lemmas.get(analyse(text).lemmas, text) for text in new}
        return {phrase: same.get(text, text) for phrase, text in cited.items()}

    def lacking(self, phrases: Iterable[str]) -> set[str]:
        return {text for text in set(phrases).difference(self.phrases) if not phrase_problem(text)}

    def read_shards(self, columns: Sequence[str]) -> Iterator[tuple[Path, pa.Table]]:
        progress = Progress("shards searched", len(self._shards))
        for done, path in enumerate(self._shards):
            progress(done)
            yield path, read_shard(path, columns, self._duplicates)

    def material(self, model: IdiomModel, new: Sequence[str] = ()) -> Material:
        """That of the run's own phrases, or of `new` ones, for which the corpus is searched."""
        files = layout.locate_all(self.directory, layout.IDIOM_INPUTS, priors=model.priors)
        kind = _Collected if new else Material
        material = kind(files, self.settings, self.seed, self._config["encoder"])
        if isinstance(material, _Collected):
            candidates, material.contexts = collect(
                new, self._shards, self._duplicates, material.context_words, self.settings
            )
            parser = Parser(**self._config["parser"])
            usages = confirmed_usages(candidates, parser)
            material.usages, material.priors = dict(groups(usages, "phrase")), model.priors
        return material


@dataclass
class _Collected(Material):
    """The words' senses are slow to fit, and are fitted only if a model asks for them."""

    sampling: Modelling
    contexts: pa.Table | None = None
    priors: str = ""

    @cached_property
    def word_senses(self) -> WordSenses:
        words = self.context_words
        senses = fit_word_senses(self.contexts, words, self.priors, self.sampling, self.seed)
        return WordSenses(senses, len(words.words))
