"""Compositional LDA (Cohn-Gordon), with the paper's priors and with ours. It sees no label."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.idioms.model import ABSENT, IdiomModel, Material
from phrasense.idioms.senses.summary import summarise_senses
from phrasense.idioms.senses.topics import seed_for, word_priors
from phrasense.phrases.phrase import Phrase, analyse, phrase_problem
from phrasense.phrases.usages import given_usages
from phrasense.run.schemas.idioms import Description, Judgement
from phrasense.samplers.compositional import Posterior, Priors, sample_posterior
from phrasense.samplers.diagnostics import effective_sample_size, split_rhat
from phrasense.study.idioms.concreteness import leaning
from phrasense.words.contexts import context_counts


@dataclass(frozen=True)
class Settings:
    """Chosen on parts of SemEval, MAGPIE and AStitch, with Wikipedia as the corpus."""

    own_sense_mass: int = 30_000  # of the prior on the words of each of a phrase's own senses
    word_sense_mass: int = 400  # of the prior that smooths each of a word's senses
    background_share: float = 0.15  # of context words, which have nothing to do with the phrase
    word_alpha: float = 0.5  # of the prior on which of a word's senses a literal sentence uses
    # A literal use's context is as concrete as the phrase's words, and an idiom's less so.
    literal_leaning: float = 0.4
    idiomatic_leaning: float = -0.2
    hdp_senses: int = 12  # the most that `idioms.phrase_senses: hdp` can find


class CompositionalLDA:
    def __init__(self, model: IdiomModel, material: Material, means_only: bool = False) -> None:
        self._model, self._material, self._sampling = model, material, material.sampling
        self._vocabulary, self._senses = material.context_words, material.word_senses
        # The means of the chains settle far sooner than their tails.
        self._sweeps = self._sampling.sweeps // 5 + 1 if means_only else self._sampling.sweeps
        # Describing a phrase and judging its sentences start from the same chain.
        most = 0 if means_only else self._sampling.most_sweeps
        self._sample_corpus = lru_cache(1)(
            lambda own: self._sample(own, material.usages[own.text], most)
        )

    def describe(self, text: str) -> tuple[Description, list[Judgement]]:
        corpus, frequency = self._material.usages_of(text), self._material.frequency(text)
        row = Description(
            model=self._model.name, phrase=text, frequency=frequency, sentences=len(corpus)
        )
        if reason := phrase_problem(text) or self._shortage(analyse(text), len(corpus)):
            return row | {"reason": reason}, []
        phrase = analyse(text)
        literal, kappa = self._in_corpus(phrase, corpus)
        return row | kappa | self.senses(phrase, literal), self._judgements(corpus, literal)

    def kappa(self, text: str) -> float | None:
        return self.describe(text)[0].get("kappa")

    def senses(self, phrase: Phrase, literal: np.ndarray) -> Description:
        """ω and the senses, given λ of the corpus's uses, if there are enough."""
        if self._shortage(phrase, len(literal)):
            return {}
        counts, posterior = self._sample_corpus(phrase)
        sentences = self._material.usages[phrase.text]["sentence"].to_pylist()
        senses = dict(zip(phrase.words, self._word_senses(phrase), strict=True))
        posterior = replace(posterior, literal=literal)
        return {
            "words": phrase.words,
            "omega": posterior.omega.mean(axis=(0, 1)).tolist(),
            "senses": summarise_senses(posterior, senses, counts, sentences, self._vocabulary),
        }

    def judge(self, text: str, sentences: Sequence[str]) -> list[Judgement]:
        """The sentences inform each other."""
        sentences = sorted(set(sentences))
        if reason := phrase_problem(text):
            return self._refusals(text, sentences, reason)
        phrase, corpus = analyse(text), self._material.usages_of(text)
        given = given_usages(text, sentences, self._vocabulary, self._sampling.window)
        found = given["sentence"].to_pylist()
        rows = self._refusals(text, sorted(set(sentences).difference(found)), ABSENT)
        if not found:
            return rows
        if reason := self._shortage(phrase, len(corpus) + len(given)):
            refused = zip(self._refusals(text, found, reason), given["match"], strict=True)
            return rows + [row | {"match": match.as_py()} for row, match in refused]
        return rows + self._judgements(given, self._given(phrase, corpus, given))

    def _in_corpus(self, phrase: Phrase, corpus: pa.Table) -> tuple[np.ndarray, Description]:
        """λ of the corpus's uses, and κ."""
        posterior = self._sample_corpus(phrase)[1]
        low, high = np.quantile(posterior.kappa, [0.025, 0.975]).tolist()
        return posterior.literal, {
            # The mean under a uniform prior, which is less noisy than that of the draws.
            "kappa": float(posterior.literal.sum() + 1) / (len(corpus) + 2),
            "low": low,
            "high": high,
            "rhat": split_rhat(posterior.kappa),
            "ess": effective_sample_size(posterior.kappa),
        }

    def _given(self, phrase: Phrase, corpus: pa.Table, given: pa.Table) -> np.ndarray:
        """λ of a user's sentences."""
        return self._sample(phrase, pa.concat_tables([given, corpus]))[1].literal[: len(given)]

    def _shortage(self, phrase: Phrase, sentences: int) -> str | None:
        least = self._sampling.min_sentences
        if sentences < least:
            return f"too few sentences: the phrase has {sentences} and needs {least}"
        for word in phrase.words:
            if (own := self._senses.sentences(word)) < least:
                return f"too few sentences: {word!r} has {own} of its own and needs {least}"
        return None

    def _word_senses(self, phrase: Phrase) -> list[np.ndarray]:
        vocabulary, settings = self._vocabulary, self._model.settings
        if self._model.priors == "paper":
            beta = word_priors("paper", vocabulary).beta
            weights = [self._senses.counts(word) + beta for word in phrase.words]
        else:
            beta = settings.word_sense_mass * vocabulary.frequencies
            weights = [
                (self._senses.counts(word) + beta)
                * leaning(vocabulary, [word], settings.literal_leaning)
                for word in phrase.words
            ]
        return [own / own.sum(axis=1, keepdims=True) for own in weights]

    def _priors(self, phrase: Phrase) -> Priors:
        if self._model.priors == "paper":
            return Priors()
        senses, settings = self._sampling.phrase_senses, self._model.settings
        frequencies = self._vocabulary.frequencies
        expected = frequencies * leaning(self._vocabulary, phrase.words, settings.idiomatic_leaning)
        return Priors(
            phrase_senses=settings.hdp_senses if senses == "hdp" else senses,
            word_alpha=settings.word_alpha,
            beta=settings.own_sense_mass * expected / expected.sum(),
            hdp=senses == "hdp",
            background_share=settings.background_share,
            background=frequencies,
        )

    def _sample(
        self, phrase: Phrase, usages: pa.Table, most_sweeps: int = 0
    ) -> tuple[sparse.csr_array, Posterior]:
        settings, seed = self._sampling, seed_for(phrase.text, self._material.seed)
        counts = context_counts(usages["context"], len(self._vocabulary.words), settings.window)
        senses, priors = self._word_senses(phrase), self._priors(phrase)
        return counts, sample_posterior(
            counts, senses, priors, self._sweeps, seed=seed, most_sweeps=most_sweeps
        )

    def _judgements(self, usages: pa.Table, literal: np.ndarray) -> list[Judgement]:
        rows = usages.select(["phrase", "id", "sentence", "match"]).to_pylist()
        return [
            row | {"model": self._model.name, "literal": chance}
            for row, chance in zip(rows, literal.tolist(), strict=True)
        ]

    def _refusals(self, text: str, sentences: Sequence[str], reason: str) -> list[Judgement]:
        return [
            {"model": self._model.name, "phrase": text, "sentence": sentence, "reason": reason}
            for sentence in sentences
        ]


MODELS = [
    IdiomModel(
        name="compositional_lda_paper",
        kind="paper",
        description="Compositional LDA with the paper's flat priors. It calls nearly everything "
        "literal: over a real vocabulary, a flat prior leaves a phrase's own senses so vague that "
        "its words' senses explain any sentence better.",
        rank=10,
        build=CompositionalLDA,
        priors="paper",
    ),
    IdiomModel(
        name="compositional_lda",
        kind="paper",
        description="Compositional LDA with priors grounded in the corpus's frequencies, and in "
        "how concrete the phrase's words are.",
        settings=Settings(),
        rank=20,
        build=CompositionalLDA,
    ),
]
