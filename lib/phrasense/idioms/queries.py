"""Ask a finished run about phrases and sentences, whether or not the run had them."""

import json
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from phrasense.artifacts import Artifact, Row, StrPath
from phrasense.config.corpus import Parser
from phrasense.config.idioms import Modelling
from phrasense.errors import PhrasenseError
from phrasense.idioms.judging import Material, Model, by_phrase, priors_of
from phrasense.idioms.senses import fit_word_senses
from phrasense.idioms.user_tables import check_phrase_count
from phrasense.phrases.collection import collect
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.phrases.usages import confirmed_usages
from phrasense.schemas import idioms as tables
from phrasense.words.context_words import Vocabulary


class Idioms:
    """The idiom models of the run in `directory`. Without `model`, the best one answers."""

    def __init__(self, directory: StrPath = ".", model: str | None = None) -> None:
        self._results = Path(directory, "results")
        if not (self._results / "idioms" / "run.parquet").is_file():
            raise PhrasenseError(
                f"{Path(directory).absolute()} has no finished idiom models. Run the workflow "
                "there, or name the folder that holds results/ with -d."
            )
        self._run = self._read(tables.RUN, "run").to_pylist()[0]
        self._config = json.loads(self._run["settings"])
        self._settings = Modelling.model_validate(self._config["idioms"])
        self.models: list[str] = self._config["models"]
        self.model = model or self.models[-1]
        if self.model not in self.models:
            fix = " Set encoder.model and run again to add it." if model == "encoder" else ""
            raise PhrasenseError(
                f"This run has no model {model}, only {', '.join(self.models)}.{fix}"
            )

    def describe(self, phrases: Iterable[str]) -> list[Row]:
        """For each phrase κ, ω, senses and examples, or else a `reason`."""
        phrases = [phrases] if isinstance(phrases, str) else list(phrases)
        cited = self._citations(phrases)
        rows = dict(self._stored)
        for model, own in self._models(set(cited.values()) - set(rows)):
            rows |= {phrase: model.describe(phrase)[0] for phrase in own}
        keys = [key for key in tables.PHRASES.columns if key not in ("phrase", "origin")]
        return [
            {"phrase": phrase} | {key: rows[cited[phrase]].get(key) for key in keys}
            for phrase in phrases
        ]

    def judge(self, pairs: Iterable[tuple[str, str]]) -> list[Row]:
        """For each (phrase, sentence) the probability `literal`, or else a `reason`.

        `kappa` is the phrase's in the corpus. Give all pairs at once: the corpus is searched once
        a call, and a phrase's sentences inform each other.
        """
        pairs = list(pairs)
        cited = self._citations(phrase for phrase, _ in pairs)
        asked = [(cited[phrase], sentence) for phrase, sentence in pairs]
        rows = {}
        for model, own in self._models(set(cited.values())):
            for text, sentences in by_phrase(pair for pair in asked if pair[0] in own):
                kappa = (self._stored.get(text) or model.describe(text)[0]).get("kappa")
                for row in model.judge(text, sentences):
                    rows[text, row["sentence"]] = row | {"kappa": kappa}
        keys = ("sentence", "model", "literal", "kappa", "match", "reason")
        return [
            {"phrase": phrase} | {key: rows[pair].get(key) for key in keys}
            for (phrase, _), pair in zip(pairs, asked, strict=True)
        ]

    def _read(self, artifact: Artifact, name: str) -> pa.Table:
        return artifact.read(self._results / "idioms" / f"{name}.parquet")

    @cached_property
    def _stored(self) -> dict[str, Row]:
        rows = self._read(tables.PHRASES, f"models/{self.model}/phrases").to_pylist()
        return {row["phrase"]: row for row in rows}

    @cached_property
    def _known(self) -> list[str]:
        listed = self._read(tables.PHRASE_LIST, "phrase_list")["phrase"].to_pylist()
        return [text for text in listed if not phrase_problem(text)]

    def _citations(self, phrases: Iterable[str]) -> dict[str, str]:
        """Each phrase as the run spells it, if the run has it in any inflection."""
        cited = {phrase: normal_phrase(phrase) for phrase in phrases}
        known = set(self._known)
        new = {text for text in cited.values() if text not in known and not phrase_problem(text)}
        if not new:
            return cited
        by_lemmas = {analyse(text).lemmas: text for text in reversed(self._known)}
        same = {text: by_lemmas.get(analyse(text).lemmas, text) for text in new}
        return {phrase: same.get(text, text) for phrase, text in cited.items()}

    def _models(self, phrases: set[str]) -> Iterable[tuple[Model, set[str]]]:
        """A model for those of the phrases that the run collected, and one for the rest."""
        if not phrases:
            return
        new = {text for text in phrases.difference(self._known) if not phrase_problem(text)}
        check_phrase_count(len(new))
        vocabulary = Vocabulary(self._read(tables.VOCABULARY, "vocabulary"))
        background = self._read(tables.BACKGROUND, "background")
        for own in filter(None, (phrases - new, new)):
            if own is new:
                senses, usages = self._collect(sorted(new), vocabulary)
            else:
                senses = self._read(tables.WORD_SENSES, f"word_senses/{priors_of(self.model)}")
                usages = self._read(tables.USAGES, "usages")
            material = Material(vocabulary, background, senses, usages)
            seed, encoder = self._config["seed"], self._config["encoder"]
            yield Model(self.model, material, self._settings, seed, encoder), own

    def _collect(self, phrases: list[str], vocabulary: Vocabulary) -> tuple[pa.Table, pa.Table]:
        shards = [self._results / shard for shard in self._run["shards"]]
        duplicates = self._run["duplicates"] and self._results / self._run["duplicates"]
        candidates, contexts = collect(phrases, shards, duplicates, vocabulary, self._settings)
        usages = confirmed_usages(candidates, Parser(**self._config["parser"]), self._results)
        priors, seed = priors_of(self.model), self._config["seed"]
        return fit_word_senses(contexts, vocabulary, priors, self._settings, seed), usages
