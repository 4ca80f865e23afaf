"""The classifier with shipped weights. It judges each sentence alone, and needs no corpus."""

from collections.abc import Sequence
from functools import cache, cached_property
from importlib import import_module
from typing import Any

import numpy as np

from phrasense.english.morphology import likeliest_part
from phrasense.idioms import lexicon
from phrasense.idioms.choices import WITH_ENCODER, WITHOUT_ENCODER
from phrasense.idioms.classifier.judging import Classifier
from phrasense.idioms.classifier.regression import WEIGHTS, read_weights
from phrasense.idioms.model import ABSENT, IdiomModel, Material
from phrasense.idioms.posterior import kappa_of
from phrasense.idioms.senses.topics import seed_for
from phrasense.phrases.matching import SCATTERED, find_use
from phrasense.phrases.phrase import analyse, phrase_problem
from phrasense.phrases.uses import Use
from phrasense.run.schemas.idioms import Description, Judgement

# The κ that the phrase alone suggests is kept this far from 0 and 1, as the list may be wrong.
_DOUBT = 0.05


class SentenceClassifier:
    def __init__(self, model: IdiomModel, material: Material) -> None:
        self._model, self._material = model, material

    def describe(self, text: str) -> tuple[Description, list[Judgement]]:
        row, judged = self._in_corpus(text)
        if judged and "word_senses" in self._model.inputs:
            row |= self._lda.senses(analyse(text), np.array([use["literal"] for use in judged]))
        return row, judged

    def kappa(self, text: str) -> float | None:
        return self._in_corpus(text)[0].get("kappa")

    def judge(self, text: str, sentences: Sequence[str]) -> list[Judgement]:
        sentences, problem = list(dict.fromkeys(sentences)), phrase_problem(text)
        uses = [] if problem else [find_use(text, sentence) for sentence in sentences]
        judged = {row["sentence"]: row for row in self._judgements(list(filter(None, uses)))}
        refusal = Judgement(model=self._model.name, phrase=text, reason=problem or ABSENT)
        return [judged.get(sentence) or refusal | {"sentence": sentence} for sentence in sentences]

    @cached_property
    def _classifier(self) -> Classifier:
        return Classifier(self._material.labels, encoder=self._model.needs_encoder)

    @cached_property
    def _lda(self) -> Any:
        """ω and the senses are those of the run's topic model."""
        return import_module("phrasense.study.idioms.queries").sense_model(self._material)

    def _in_corpus(self, text: str) -> tuple[Description, list[Judgement]]:
        corpus = self._material.usages_of(text).to_pylist()
        row = Description(model=self._model.name, phrase=text, sentences=len(corpus))
        row["frequency"] = self._material.frequency(text)
        if reason := phrase_problem(text) or (None if corpus else self._strangeness(text)):
            return row | {"reason": reason}, []
        uses = []
        for use in corpus:
            start = use["sentence"].find(use["match"])
            stored = use["sentence"], start, start + len(use["match"]), text, use["departures"]
            # Found again, so that a user who gives this sentence gets the same λ.
            uses.append(find_use(text, use["sentence"]) or Use(*stored))
        judged = self._judgements(uses)
        seed = seed_for(text, self._material.seed)
        expected = np.clip(self._classifier.expected_kappa(text), _DOUBT, 1 - _DOUBT)
        row |= kappa_of(np.array([use["literal"] for use in judged]), seed, expected)
        row |= {"words": analyse(text).words, "senses": []}
        return row, [own | {"id": use["id"]} for own, use in zip(judged, corpus, strict=True)]

    def _strangeness(self, text: str) -> str | None:
        if self._classifier.entry(text) or any(map(likeliest_part, analyse(text).words)):
            return None
        return "too few sentences: the phrase has 0, and none of its words is known"

    def _judgements(self, uses: Sequence[Use]) -> list[Judgement]:
        return [
            Judgement(model=self._model.name, phrase=use.phrase, sentence=use.sentence)
            | {"literal": literal}
            | ({} if SCATTERED in use.departures else {"match": use.text})
            for use, literal in zip(uses, self._classifier.literal(uses).tolist(), strict=True)
        ]


@cache
def _fitted_cores() -> set[tuple[str, ...]]:
    return {core for phrase in read_weights().fitted_on for core in lexicon.cores(phrase)}


def was_fitted_on(phrase: str) -> bool:
    return not phrase_problem(phrase) and not _fitted_cores().isdisjoint(lexicon.cores(phrase))


_RECORDS = [
    IdiomModel(
        name=WITHOUT_ENCODER,
        kind="ablation",
        description="sentence_classifier without RoBERTa: from the list of idioms and the form.",
        inputs=("context_words", "background", "usages"),
        rank=25,
        build=SentenceClassifier,
        source=__name__,
        resources=(WEIGHTS, lexicon.SHIPPED),
        was_fitted_on=was_fitted_on,
    ),
    IdiomModel(
        name=WITH_ENCODER,
        kind="encoder",
        description="Logistic regression on RoBERTa's reading of each sentence and a list of "
        "idioms, with weights fitted on MAGPIE.",
        rank=50,
        build=SentenceClassifier,
        source=__name__,
        needs_encoder=True,
        resources=(WEIGHTS, lexicon.SHIPPED),
        was_fitted_on=was_fitted_on,
    ),
]
MODELS = {model.name: model for model in _RECORDS}
