"""The four models of a phrase, behind one interface. None of them ever sees a label."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import pyarrow as pa
from scipy import sparse
from scipy.special import expit

from phrasense.artifacts import Row
from phrasense.config.idioms import Sampling
from phrasense.idioms.models.encoder import CORPUS_SENTENCES, with_encoder
from phrasense.idioms.models.extended import Cues, Evidence, shared
from phrasense.idioms.sense_summary import summarise_senses
from phrasense.idioms.senses import WordSenses, groups, seed_for, word_priors
from phrasense.phrases.phrase import Phrase, analyse, phrase_problem
from phrasense.phrases.usages import given_usages
from phrasense.progress import Progress
from phrasense.samplers.compositional import Posterior, Priors, sample_posterior
from phrasense.samplers.diagnostics import effective_sample_size, split_rhat
from phrasense.schemas.idioms import USAGES
from phrasense.words.context_words import Vocabulary
from phrasense.words.contexts import context_counts

_OWN_SENSE_MASS = 50_000
_HDP_SENSES = 12
_KAPPA_DRAWS = 2_000
_ABSENT = "the sentence doesn't hold the phrase"


def priors_of(model: str) -> str:
    """Which of the words' sense models this model builds on."""
    return "paper" if model == "compositional_lda_paper" else "grounded"


@dataclass(frozen=True)
class Material:
    """What models learn from. The tables are BACKGROUND, WORD_SENSES and USAGES."""

    vocabulary: Vocabulary
    background: pa.Table
    word_senses: pa.Table
    usages: pa.Table


def by_phrase(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, list[str]]]:
    """Each phrase with its sentences, showing progress."""
    sentences = defaultdict(list)
    for phrase, sentence in pairs:
        sentences[phrase].append(sentence)
    progress = Progress("phrases judged", len(sentences))
    for done, item in enumerate(sentences.items()):
        progress(done)
        yield item


class Model:
    """`name` is one of MODELS. Phrases are spelt as by `normal_phrase`."""

    def __init__(
        self, name: str, material: Material, settings: Sampling, seed: int, encoder: str | None
    ) -> None:
        self.name, self._material, self._settings, self._seed = name, material, settings, seed
        self._vocabulary = material.vocabulary
        self._encoder = encoder if name == "encoder" else None
        self._is_extended = name in ("compositional_lda_extended", "encoder")
        self._word_priors = word_priors(priors_of(name), self._vocabulary)
        self._senses = WordSenses(material.word_senses, len(self._vocabulary.words))
        self._usages = dict(groups(material.usages, "phrase"))
        # Describing a phrase and judging its sentences start from the same chain.
        self._sample_corpus = lru_cache(1)(lambda own: self._sample(own, self._usages[own.text]))

    def describe(self, text: str) -> tuple[Row, list[Row]]:
        """A row of PHRASES, and one of JUDGEMENTS for each of the corpus's sentences."""
        corpus = self._usages.get(text, USAGES.table([]))
        frequency = corpus["frequency"][0].as_py() if len(corpus) else 0
        row = {"model": self.name, "phrase": text, "frequency": frequency, "sentences": len(corpus)}
        if reason := phrase_problem(text) or self._shortage(analyse(text), len(corpus)):
            return row | {"reason": reason}, []
        phrase = analyse(text)
        counts, posterior = self._sample_corpus(phrase)
        literal, draws = posterior.literal, posterior.kappa
        if self._is_extended:
            literal = self._extended(phrase, corpus, draws.mean(), None)
            rng = np.random.default_rng(seed_for(text, self._seed))
            drawn = sum(rng.random(_KAPPA_DRAWS) < chance for chance in literal)
            draws = rng.beta(drawn + 1, len(literal) - drawn + 1, _KAPPA_DRAWS)
        else:
            row |= {"rhat": split_rhat(draws), "ess": effective_sample_size(draws)}
        low, high = np.quantile(draws, [0.025, 0.975]).tolist()
        sentences = corpus["sentence"].to_pylist()
        senses = dict(zip(phrase.words, self._word_senses(phrase), strict=True))
        posterior = replace(posterior, literal=literal)
        row |= {
            # The mean under a uniform prior, which is less noisy than that of the draws.
            "kappa": float(literal.sum() + 1) / (len(literal) + 2),
            "low": low,
            "high": high,
            "words": phrase.words,
            "omega": posterior.omega.mean(axis=(0, 1)).tolist(),
            "senses": summarise_senses(posterior, senses, counts, sentences, self._vocabulary),
        }
        return row, self._judgements(corpus, literal)

    def judge(self, text: str, sentences: Sequence[str]) -> list[Row]:
        """A row of JUDGEMENTS for each distinct sentence. They inform each other."""
        sentences = sorted(set(sentences))
        if reason := phrase_problem(text):
            return self._refusals(text, sentences, reason)
        phrase, corpus = analyse(text), self._usages.get(text, USAGES.table([]))
        given = given_usages(text, sentences, self._vocabulary, self._settings.window)
        found = given["sentence"].to_pylist()
        rows = self._refusals(text, sorted(set(sentences).difference(found)), _ABSENT)
        if not found:
            return rows
        if reason := self._shortage(phrase, len(corpus) + len(given)):
            return rows + self._refusals(text, found, reason)
        if self._is_extended:
            kappa = self._sample_corpus(phrase)[1].kappa.mean() if len(corpus) else 0.5
            literal = self._extended(phrase, corpus, kappa, given)
        else:
            literal = self._sample(phrase, pa.concat_tables([given, corpus]))[1].literal
        return rows + self._judgements(given, literal[: len(given)])

    def _shortage(self, phrase: Phrase, sentences: int) -> str | None:
        least = self._settings.min_sentences
        if sentences < least:
            return f"too few sentences: the phrase has {sentences} and needs {least}"
        for word in phrase.words:
            if (own := self._senses.sentences(word)) < least:
                return f"too few sentences: {word!r} has {own} of its own and needs {least}"
        return None

    def _word_senses(self, phrase: Phrase) -> list[np.ndarray]:
        weights = [self._senses.counts(word) + self._word_priors.beta for word in phrase.words]
        return [own / own.sum(axis=1, keepdims=True) for own in weights]

    @cached_property
    def _priors(self) -> Priors:
        if priors_of(self.name) == "paper":
            return Priors()
        senses = self._settings.phrase_senses
        return Priors(
            phrase_senses=_HDP_SENSES if senses == "hdp" else senses,
            word_alpha=self._word_priors.alpha,
            beta=_OWN_SENSE_MASS * self._vocabulary.frequencies,
            hdp=senses == "hdp",
        )

    def _sample(self, phrase: Phrase, usages: pa.Table) -> tuple[sparse.csr_array, Posterior]:
        settings, seed = self._settings, seed_for(phrase.text, self._seed)
        counts = context_counts(usages["context"], len(self._vocabulary.words), settings.window)
        senses = self._word_senses(phrase)
        # The extended models take only means from the chains, which settle far sooner.
        sweeps = settings.sweeps // 5 + 1 if self._is_extended else settings.sweeps
        return counts, sample_posterior(counts, senses, self._priors, sweeps, seed=seed)

    @cached_property
    def _cues(self) -> Cues:
        return Cues(self._vocabulary, self._material.background)

    def _extended(
        self, phrase: Phrase, corpus: pa.Table, lda_kappa: float, given: pa.Table | None
    ) -> np.ndarray:
        """λ of the given uses, or else of the corpus's."""
        counts = np.array([self._senses.counts(word).sum(axis=0) for word in phrase.words])
        prior = self._cues.prior_log_odds(corpus, lda_kappa)

        def chances(usages: pa.Table, encoded_with: pa.Table | None) -> np.ndarray:
            found = self._cues.evidence(usages, phrase.words, counts)
            evidence = Evidence(found.log_odds + prior, found.likeness)
            if self._encoder and encoded_with is not None:
                evidence = with_encoder(evidence, phrase, usages, encoded_with, self._encoder)
            return expit(shared(evidence, usages))

        if given is not None:
            # A few given uses alone would make a poor mean for the encoder.
            return chances(given, corpus[: max(0, CORPUS_SENTENCES // 2 - len(given))])
        literal = chances(corpus, None)
        if self._encoder:
            literal[:CORPUS_SENTENCES] = chances(corpus[:CORPUS_SENTENCES], corpus[:0])
        return literal

    def _judgements(self, usages: pa.Table, literal: np.ndarray) -> list[Row]:
        rows = usages.select(["phrase", "id", "sentence", "match"]).to_pylist()
        return [
            {"model": self.name, **row, "literal": chance}
            for row, chance in zip(rows, literal.tolist(), strict=True)
        ]

    def _refusals(self, text: str, sentences: Sequence[str], reason: str) -> list[Row]:
        return [
            {"model": self.name, "phrase": text, "sentence": sentence, "reason": reason}
            for sentence in sentences
        ]
