"""What LDA, Labeled LDA and the HDP have in common: running a chain, and estimates from it."""

import json
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from phrasense.samplers import held_out, moves, priors, storage
from phrasense.samplers.coherence import npmi
from phrasense.samplers.state import MAX_TOPICS, Side, State
from phrasense.samplers.tokens import Floats, Ints, count_matrix, same_counts, unroll

DEFAULT_SWEEPS = 400
INFERENCE_SWEEPS = 100
TRACE_EVERY = 10
MAX_ENTRIES = 2**31


class Sample(NamedTuple):
    """Every token's topic at one sweep, with the priors that then held."""

    topics: Ints
    alpha: Floats
    beta: Floats


def whole_number(name: str, value: int, least: int, most: float = np.inf) -> int:
    """`value` as an int, if it is one and lies in range."""
    if not isinstance(value, int | np.integer) or not least <= value <= most:
        bounds = f"at least {least}" if most == np.inf else f"from {least} to {most}"
        raise ValueError(f"{name} must be a whole number, {bounds}, not {value!r}")
    return operator.index(value)


class TopicModel(ABC):
    """A Markov chain over the topics of a corpus's tokens.

    `alpha` holds each topic's prior and `beta` one number, or one for each word. `trace` maps
    every tenth sweep to log p(w, z) a token, and `sweeps` counts those run so far.
    """

    def __init__(self, n_topics: int, alpha: ArrayLike, beta: ArrayLike, seed: int) -> None:
        whole_number("the number of topics", n_topics, 1, MAX_TOPICS)
        alpha = priors.checked("alpha", alpha, n_topics, "topic")
        self.alpha = np.broadcast_to(alpha, n_topics).copy()
        self.beta = priors.checked("beta", beta)
        self.seed = whole_number("seed", seed, 0)
        self.sweeps = 0
        self.trace: dict[int, float] = {}
        self._rng = np.random.default_rng(seed)
        self._samples: list[Sample] = []
        self._chain: State | None = None

    def fit(
        self,
        counts: Any,
        sweeps: int = DEFAULT_SWEEPS,
        *,
        average_every: int | None = None,
        optimize_every: int | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> Self:
        """Run the chain on documents × words `counts`; a further call continues it.

        Estimates then average over every `average_every`th sweep of this call, or else use the
        last. `optimize_every` refits α and β that often. `progress` gets this call's sweeps so far.
        """
        whole_number("sweeps", sweeps, 0)
        for name, every in (("average_every", average_every), ("optimize_every", optimize_every)):
            if every is not None:
                whole_number(name, every, 1)
        if self._chain is None:
            self._start(count_matrix(counts))
        elif not same_counts(self._counts, counts):
            raise ValueError("these are not the counts that the chain began on: use a new model")
        self._samples = []
        for done in range(1, sweeps + 1):
            self._sweep()
            self.sweeps += 1
            state = self._state
            if optimize_every and self.sweeps % optimize_every == 0 and state.topics.size:
                self._optimize_alpha()
                self.beta = self.beta * priors.beta_scale(state)
                self._apply_priors()
            if self.sweeps % TRACE_EVERY == 0:
                self.trace[self.sweeps] = self.log_likelihood()
            if average_every and done % average_every == 0:
                self._samples.append(Sample(state.topics.copy(), self.alpha, self.beta))
            if progress:
                progress(done)
        return self

    @property
    def n_topics(self) -> int:
        """The number of topics in the tables and estimates."""
        return self._shown().size

    @property
    def doc_topic_counts(self) -> Ints:
        """Documents × topics, at the last sweep."""
        return self._state.docs.table().take(self._shown(), axis=1)

    @property
    def topic_word_counts(self) -> Ints:
        """Topics × words, at the last sweep."""
        return self._state.words.table().take(self._shown(), axis=1).T

    def log_likelihood(self) -> float:
        """log p(w, z) a token, at the last sweep."""
        return self._state.log_likelihood() / max(self._state.topics.size, 1)

    def doc_topics(self) -> Floats:
        """θ, documents × topics. An empty document gets the prior's mean."""
        total = sum(self._theta(sample).take(self._shown(), axis=1) for sample in self._averaged())
        return _normalised(total)

    def topic_words(self) -> Floats:
        """φ, topics × words."""
        chosen = sparse.eye_array(self._width, format="csr")[self._shown()]
        return self._mix_topics(lambda _: chosen)

    def doc_words(self) -> Floats:
        """P(word | document) = θφ, documents × words; unlike θ and φ, safe from label switching."""
        return self._mix_topics(self._theta)

    def top_words(self, n: int = 10) -> Ints:
        """The columns of each topic's `n` likeliest words, likeliest first."""
        whole_number("n", n, 1)
        return np.argsort(-self.topic_words(), axis=1, kind="stable")[:, :n]

    def coherence(self, counts: Any = None, n: int = 10) -> Floats:
        """Each topic's mean NPMI over pairs of its `n` top words, in `counts` or the corpus."""
        top = self.top_words(whole_number("n", n, 2))
        return npmi(self._counts if counts is None else self._over_vocabulary(counts), top)

    def infer(self, counts: Any, sweeps: int = INFERENCE_SWEEPS) -> Floats:
        """θ for new documents over the same words, with the topics held fixed."""
        return held_out.infer(*self._held_out_arguments(counts, sweeps))

    def perplexity(self, counts: Any, sweeps: int = INFERENCE_SWEEPS) -> float:
        """Perplexity of a random half of each new document, given θ inferred from the rest."""
        return held_out.perplexity(*self._held_out_arguments(counts, sweeps))

    def save(self, path: str | Path) -> None:
        """Write all that `load` needs to go on exactly as this chain would."""
        current = Sample(self._state.topics, self.alpha, self.beta)
        header = {
            "model": type(self).__name__,
            "settings": self._settings(),
            "seed": self.seed,
            "sweeps": self.sweeps,
            "trace": list(self.trace.items()),
            "rng": self._rng.bit_generator.state,
        }
        columns = zip(*[current, *self._samples], strict=True)
        storage.write(Path(path), json.dumps(header), self._counts, [*map(np.stack, columns)])

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """The model that `save` wrote."""
        text, counts, columns = storage.read(Path(path))
        header = json.loads(text)
        if header["model"] != cls.__name__:
            raise ValueError(f"{path} holds another model: use {header['model']}.load")
        current, *samples = map(Sample, *columns)
        model = cls(**header["settings"], beta=current.beta, seed=header["seed"])
        model.alpha, model.sweeps, model._samples = current.alpha, header["sweeps"], samples
        model.trace = dict(header["trace"])
        model._rng.bit_generator.state = header["rng"]
        model._start(counts, current.topics)
        return model

    @abstractmethod
    def _settings(self) -> dict[str, Any]:
        """The constructor's arguments, but for `beta` and `seed`."""

    @abstractmethod
    def _starting_topics(self, counts: sparse.csr_array, docs: Ints, words: Ints) -> Ints:
        """A topic for each token."""

    def _doc_prior(self, alpha: Floats) -> Floats:
        """One row for all documents, or one for each."""
        return alpha[None]

    def _shown(self) -> Ints:
        """Which of the chain's topics the user sees."""
        return np.arange(self._width)

    def _sweep(self) -> None:
        moves.sweep(self._state, self.sweeps, self._rng)

    def _optimize_alpha(self) -> None:
        self.alpha = priors.fitted_alpha(self._state.docs, self.alpha)

    @property
    def _width(self) -> int:
        """The number of topics that the chain has room for."""
        return self.alpha.size

    @property
    def _state(self) -> State:
        if self._chain is None:
            raise ValueError("the model has no counts yet: call fit first")
        return self._chain

    def _start(self, counts: sparse.csr_array, topics: Ints | None = None) -> None:
        priors.checked("beta", self.beta, counts.shape[1], "word")
        if (entries := sum(counts.shape) * self._width) > MAX_ENTRIES:
            raise ValueError(
                f"(documents + words) × topics is {entries:,}, and the limit is {MAX_ENTRIES:,}: "
                "use fewer topics, or drop rare words"
            )
        docs, words = unroll(counts)
        if topics is None:
            topics = self._starting_topics(counts, docs, words)
        self._counts, self._chain = counts, State(docs, words, topics, counts.shape, self._width)
        self._apply_priors()

    def _apply_priors(self) -> None:
        self._state.docs.set_prior(self._doc_prior(self.alpha))
        self._state.set_beta(self.beta)

    def _averaged(self) -> list[Sample]:
        return self._samples or [Sample(self._state.topics, self.alpha, self.beta)]

    def _table(self, side: Side, sample: Sample) -> sparse.csr_array:
        """Topics × the side's owners."""
        entries = np.ones(sample.topics.size), (sample.topics, side.owners)
        return sparse.csr_array(entries, shape=(self._width, side.lengths.size))

    def _theta(self, sample: Sample) -> Floats:
        counts = self._table(self._state.docs, sample).T.toarray()
        return _normalised(counts + self._doc_prior(sample.alpha))

    def _mix_topics(self, weights_of: Callable[[Sample], Any]) -> Floats:
        """The samples' mean of weights × φ, with φ kept as sparse counts plus the prior."""
        samples, total = self._averaged(), None
        for sample in samples:
            counts = self._table(self._state.words, sample)
            beta = np.broadcast_to(sample.beta, counts.shape[1])
            if not beta.size:
                return np.zeros((weights_of(sample).shape[0], 0))
            weights = weights_of(sample) @ sparse.diags_array(1 / (counts.sum(axis=1) + beta.sum()))
            mixed = np.outer(weights.sum(axis=1), beta) + weights @ counts
            total = mixed if total is None else np.add(total, mixed, out=total)
        return np.asarray(total) / len(samples)

    def _over_vocabulary(self, counts: Any) -> sparse.csr_array:
        matrix, n_words = count_matrix(counts), self._state.words.lengths.size
        if matrix.shape[1] != n_words:
            raise ValueError(f"counts have {matrix.shape[1]} words, but the model has {n_words}")
        return matrix

    def _held_out_arguments(
        self, counts: Any, sweeps: int
    ) -> tuple[sparse.csr_array, Floats, Floats, int, np.random.Generator]:
        # A generator of its own, so that asking leaves the chain as it was.
        rng = np.random.default_rng([self.seed, 1])
        matrix, alpha = self._over_vocabulary(counts), self.alpha.take(self._shown())
        return matrix, self.topic_words(), alpha, whole_number("sweeps", sweeps, 1), rng


def _normalised(rows: Any) -> Floats:
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))
