"""What a query takes from a finished run: its settings, its phrases and its corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow as pa

from phrasense.corpus.arrays import groups
from phrasense.corpus.word_index import IndexedCorpus
from phrasense.idioms.model import IdiomModel, Material
from phrasense.idioms.senses.topics import WordSenses, fit_word_senses
from phrasense.phrases.collection import Collected, look_up
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.phrases.usages import confirmed_usages
from phrasense.run import layout
from phrasense.run.config.idioms import Modelling
from phrasense.run.config.parser import Parser
from phrasense.run.folder import Run
from phrasense.run.schemas.idioms import PHRASE_LIST, PHRASES, Description


class StoredRun:
    def __init__(self, run: Run) -> None:
        self.tables, self._record = run.tables, run.record
        self.settings, self.models, self.seed = (
            run.record.idioms,
            run.record.models,
            run.record.seed,
        )
        self.corpus = IndexedCorpus(run.tables, run.record.shards, run.record.duplicates)

    @cached_property
    def phrases(self) -> list[str]:
        listed = PHRASE_LIST.rows(layout.locate(self.tables, layout.PHRASE_LIST))
        return [row["phrase"] for row in listed]

    def described(self, model: str) -> dict[str, Description]:
        """Empty if the run has not described its phrases with this model."""
        path = layout.locate(self.tables, layout.MODEL_PHRASES, model=model)
        return {row["phrase"]: row for row in PHRASES.rows(path)} if path.is_file() else {}

    def has_inputs_of(self, model: IdiomModel) -> bool:
        files = self.material(model).files
        return all(Path(files[name]).is_file() for name in model.inputs)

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
        common: dict[str, Any] = {"files": files, "sampling": self.settings, "seed": self.seed}
        if not new:
            return Material(**common)
        parser = self._record.parser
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
