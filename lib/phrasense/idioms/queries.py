"""Ask a finished run about phrases and sentences, whether or not the run had them."""

import json
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import TypedDict, cast

from phrasense import layout
from phrasense.artifacts import StrPath
from phrasense.config.corpus import Parser
from phrasense.config.idioms import Modelling
from phrasense.errors import PhrasenseError
from phrasense.idioms.catalogue import MODELS
from phrasense.idioms.judging import judge_all
from phrasense.idioms.records import Judge, Material
from phrasense.idioms.senses import WordSenses, fit_word_senses, groups
from phrasense.idioms.user_tables import check_phrase_count
from phrasense.phrases.collection import collect
from phrasense.phrases.phrase import analyse, normal_phrase, phrase_problem
from phrasense.phrases.usages import confirmed_usages
from phrasense.schemas.idioms import PHRASE_LIST, PHRASES, RUN, Description, Judgement


class Verdict(TypedDict):
    """`literal` is the sentence's λ, and `kappa` the phrase's κ in the corpus."""

    phrase: str
    sentence: str
    model: str
    literal: float | None
    kappa: float | None
    match: str | None
    reason: str | None


class Idioms:
    """The idiom models of the run in `directory`. Without `model`, the best one answers."""

    def __init__(self, directory: StrPath = ".", model: str | None = None) -> None:
        self._directory = directory
        if not (record := layout.locate(directory, layout.IDIOM_RUN)).is_file():
            raise PhrasenseError(
                f"{Path(directory).absolute()} has no finished idiom models. Run the workflow "
                "there, or name the folder that holds results/ with -d."
            )
        (self._run,) = RUN.rows(record)
        self._config = json.loads(self._run["settings"])
        self._settings = Modelling.model_validate(self._config["idioms"])
        self.models: list[str] = self._config["models"]
        self.model = model or self.models[-1]
        if self.model not in self.models:
            needs_encoder = self.model in MODELS and MODELS[self.model].needs_encoder
            fix = " Set encoder.model and run again to add it." if needs_encoder else ""
            raise PhrasenseError(
                f"This run has no model {model}, only {', '.join(self.models)}.{fix}"
            )

    def describe(self, phrases: Iterable[str]) -> list[Description]:
        """For each phrase κ, ω, senses and examples, or else a `reason`."""
        phrases = [phrases] if isinstance(phrases, str) else list(phrases)
        cited = self._citations(phrases)
        rows = dict(self._stored)
        for model, own in self._models(set(cited.values()) - set(rows)):
            rows |= {phrase: model.describe(phrase)[0] for phrase in own}
        keys = [key for key in PHRASES.columns if key not in ("phrase", "origin")]
        return [
            cast(
                Description,
                {"phrase": phrase} | {key: rows[cited[phrase]].get(key) for key in keys},
            )
            for phrase in phrases
        ]

    def judge(self, pairs: Iterable[tuple[str, str]]) -> list[Verdict]:
        """For each (phrase, sentence) the probability `literal`, or else a `reason`.

        `kappa` is the phrase's in the corpus. Give all pairs at once: the corpus is searched once
        a call, and a phrase's sentences inform each other.
        """
        pairs = list(pairs)
        cited = self._citations(phrase for phrase, _ in pairs)
        asked = [(cited[phrase], sentence) for phrase, sentence in pairs]
        rows: dict[tuple[str, str], Judgement] = {}
        kappas: dict[str, float | None] = {}
        for model, own in self._models(set(cited.values())):
            its = [pair for pair in asked if pair[0] in own]
            rows |= dict(zip(its, judge_all(model, its), strict=True))
            kappas |= {t: (self._stored.get(t) or model.describe(t)[0]).get("kappa") for t in own}
        return [
            Verdict(
                phrase=phrase,
                sentence=sentence,
                model=self.model,
                literal=rows[pair].get("literal"),
                kappa=kappas[pair[0]],
                match=rows[pair].get("match"),
                reason=rows[pair].get("reason"),
            )
            for (phrase, sentence), pair in zip(pairs, asked, strict=True)
        ]

    @cached_property
    def _stored(self) -> dict[str, Description]:
        rows = PHRASES.rows(layout.locate(self._directory, layout.MODEL_PHRASES, model=self.model))
        return {row["phrase"]: row for row in rows}

    @cached_property
    def _known(self) -> list[str]:
        listed = PHRASE_LIST.rows(layout.locate(self._directory, layout.PHRASE_LIST))
        return [row["phrase"] for row in listed if not phrase_problem(row["phrase"])]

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

    def _models(self, phrases: set[str]) -> Iterator[tuple[Judge, set[str]]]:
        """A model for those of the phrases that the run collected, and one for the rest."""
        if not phrases:
            return
        new = {text for text in phrases.difference(self._known) if not phrase_problem(text)}
        check_phrase_count(len(new))
        model = MODELS[self.model]
        files = layout.locate_all(self._directory, layout.IDIOM_INPUTS, priors=model.priors)
        for own in filter(None, (phrases - new, new)):
            material = Material(
                files, self._settings, self._config["seed"], self._config["encoder"]
            )
            if own is new:
                self._collect(sorted(new), material, model.priors)
            yield model.build(model, material), own

    def _collect(self, phrases: list[str], material: Material, priors: str) -> None:
        """Search the corpus, and give the material these phrases' uses and their words' senses."""
        results, words = layout.locate(self._directory, layout.RESULTS), material.context_words
        shards = [results / shard for shard in self._run["shards"]]
        duplicates = self._run["duplicates"] and results / self._run["duplicates"]
        candidates, contexts = collect(phrases, shards, duplicates, words, self._settings)
        usages = confirmed_usages(candidates, Parser(**self._config["parser"]), results)
        senses = fit_word_senses(contexts, words, priors, self._settings, material.seed)
        material.usages = dict(groups(usages, "phrase"))
        material.word_senses = WordSenses(senses, len(words.words))
