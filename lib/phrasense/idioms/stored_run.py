"""What a query takes from a finished run: its settings, its phrases and its corpus."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pyarrow as pa

from phrasense import layout
from phrasense.artifacts import StrPath
from phrasense.config.corpus import Parser
from phrasense.config.idioms import Modelling, UsageGold
from phrasense.corpus.arrays import groups
from phrasense.corpus.word_index import IndexedCorpus
from phrasense.idioms.records import IdiomModel, Material
from phrasense.idioms.senses import WordSenses, fit_word_senses
from phrasense.phrases.collection import Collected, look_up
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.phrases.usages import confirmed_usages
from phrasense.query_folder import finished_run
from phrasense.schemas.idioms import PHRASE_LIST, PHRASES, RUN, Description


class StoredRun:
    def __init__(self, directory: StrPath) -> None:
        self.directory, self.tables = finished_run(directory, "idioms")
        (record,) = RUN.rows(layout.locate(self.tables, layout.IDIOM_RUN))
        self._config = json.loads(record["settings"])
        self.settings = Modelling.model_validate(self._config["idioms"])
        self.models: list[str] = self._config["models"]
        self.seed: int = self._config["seed"]
        results = layout.locate(self.tables, layout.RESULTS)
        shards = [results / shard for shard in record["shards"]]
        duplicates = results / record["duplicates"] if record["duplicates"] else None
        self.corpus = IndexedCorpus(self.tables, shards, duplicates)

    @property
    def labels(self) -> UsageGold | None:
        """Those that the run was given by another config than the folder's own."""
        return UsageGold.in_folder(self.directory, self._config.get("labels"))

    @cached_property
    def phrases(self) -> list[str]:
        listed = PHRASE_LIST.rows(layout.locate(self.tables, layout.PHRASE_LIST))
        return [row["phrase"] for row in listed]

    def described(self, model: str) -> dict[str, Description]:
        if model not in self.models:
            return {}
        rows = PHRASES.rows(layout.locate(self.tables, layout.MODEL_PHRASES, model=model))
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

    def material(self, model: IdiomModel, new: Sequence[str] = ()) -> Material:
        """That of the run's own phrases, or of `new` ones, for which the corpus is searched."""
        files = layout.locate_all(self.tables, layout.IDIOM_INPUTS, priors=model.priors)
        given = {"files": files, "sampling": self.settings, "seed": self.seed}
        common: dict[str, Any] = given | {"encoder": self._config["encoder"]}
        if not new:
            return Material(**common)
        parser = Parser(**self._config["parser"])
        return _Collected(**common, new=new, corpus=self.corpus, parser=parser, priors=model.priors)


@dataclass(kw_only=True)
class _Collected(Material):
    """The words' contexts are slow to gather, and are gathered only if a model asks for senses."""

    sampling: Modelling
    new: Sequence[str]
    corpus: IndexedCorpus
    parser: Parser
    priors: str

    @cached_property
    def usages(self) -> dict[str, pa.Table]:
        candidates, _ = self._collect(with_words=False)
        return dict(groups(confirmed_usages(candidates, self.parser), "phrase"))

    @cached_property
    def word_senses(self) -> WordSenses:
        words, (_, contexts) = self.context_words, self._collect(with_words=True)
        senses = fit_word_senses(contexts, words, self.priors, self.sampling, self.seed)
        return WordSenses(senses, len(words.words))

    def _collect(self, with_words: bool) -> Collected:
        return look_up(self.new, self.corpus, self.context_words, self.sampling, with_words)
