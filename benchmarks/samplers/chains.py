"""Each tool's chain behind one interface, and the one likelihood that judges them all.

A chain yields, after each batch of sweeps, its CPU seconds so far and its two count tables.
Loading the corpus into a peer and reading anyone's counts out are not timed.
"""

import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import tomotopy
from scipy import sparse
from scipy.special import gammaln

from phrasense.samplers import HDP, LDA, held_out

Checkpoint = tuple[float, Any, Any]

HDP_STARTING_TOPICS = 32


@dataclass(frozen=True)
class Problem:
    """Counts and a model: with no `n_topics`, the HDP with γ = 1. `beta` may be a vector."""

    counts: sparse.csr_array
    n_topics: int | None
    alpha: float
    beta: Any
    held_out: sparse.csr_array | None = None

    def documents(self) -> list[Any]:
        """Each document's word ids."""
        words = np.repeat(self.counts.indices, self.counts.data)
        return np.split(words, self.counts.sum(axis=1).cumsum()[:-1])

    def tables(self, topics: Any) -> tuple[Any, Any]:
        """The count tables for topics given in the order of `documents`."""
        cells, ones = self.counts.tocoo(), np.ones(topics.size, dtype=np.int32)
        docs, words = np.repeat(cells.row, cells.data), np.repeat(cells.col, cells.data)
        n_topics = self.n_topics or topics.max() + 1
        return (
            sparse.csr_array((ones, (docs, topics)), shape=(cells.shape[0], n_topics)),
            sparse.csr_array((ones, (topics, words)), shape=(n_topics, cells.shape[1])),
        )

    def perplexity(self, topic_word: Any) -> float | None:
        """Of the held-out documents, by one procedure for every tool."""
        if self.held_out is None or not self.n_topics:
            return None
        phi = sparse.csr_array(topic_word).toarray() + self.beta
        phi /= phi.sum(axis=1, keepdims=True)
        alpha, rng = np.full(self.n_topics, self.alpha), np.random.default_rng(0)
        return held_out.perplexity(self.held_out, phi, alpha, 100, rng)

    def log_likelihood(self, doc_topic: Any, topic_word: Any) -> float:
        """log p(w, z) a token (Griffiths and Steyvers 2004, equations 2 and 3).

        The HDP's shared weights are taken as proportional to the documents that use each topic.
        """
        alpha, total = self.alpha, 0.0
        if not self.n_topics:
            users = (doc_topic > 0).sum(axis=0)
            alpha = self.alpha * users / users.sum()
        for table, prior in ((doc_topic, alpha), (topic_word, self.beta)):
            by_column, filled = np.broadcast_to(prior, table.shape[1]), sparse.coo_array(table)
            mass, at_filled = by_column.sum(), by_column[filled.col]
            total += (gammaln(filled.data + at_filled) - gammaln(at_filled)).sum()
            total -= (gammaln(table.sum(axis=1) + mass) - gammaln(mass)).sum()
        return float(total / self.counts.sum())


def phrasense_chain(
    problem: Problem, seed: int, batches: Iterable[int], warm_start: bool = True
) -> Iterator[Checkpoint]:
    """Checking the counts, setting up and the warm start all count as time."""
    model: LDA | HDP
    if problem.n_topics:
        model = LDA(problem.n_topics, problem.alpha, problem.beta, seed, warm_start=warm_start)
    else:
        model = HDP(problem.alpha, 1, problem.beta, seed)
    spent = 0.0
    for sweeps in batches:
        start = time.process_time()
        model.fit(problem.counts, sweeps)
        spent += time.process_time() - start
        yield spent, model.doc_topic_counts, model.topic_word_counts


def tomotopy_chain(problem: Problem, seed: int, batches: Iterable[int]) -> Iterator[Checkpoint]:
    priors = {"alpha": problem.alpha, "eta": np.mean(problem.beta), "seed": seed}
    if problem.n_topics:
        model = tomotopy.LDAModel(k=problem.n_topics, **priors)
    else:
        model = tomotopy.HDPModel(initial_k=HDP_STARTING_TOPICS, gamma=1, **priors)
    if np.ndim(problem.beta):
        for word, prior in enumerate(problem.beta):
            model.set_word_prior(str(word), [prior] * model.k)
    model.optim_interval = 0
    for words in problem.documents():
        if words.size:
            model.add_doc(words.astype(str).tolist())
    spent = 0.0
    for sweeps in batches:
        start = time.process_time()
        model.train(sweeps, workers=1, parallel=tomotopy.ParallelScheme.NONE)
        spent += time.process_time() - start
        yield spent, *problem.tables(np.concatenate([doc.topics for doc in model.docs]))


class Mallet:
    """`home` is a conda environment that holds the package `mallet`."""

    def __init__(self, home: Path) -> None:
        self._classes = tempfile.TemporaryDirectory()
        jars, driver = home / "dist/*", Path(__file__).with_name("MalletChain.java")
        compiler = [home / "bin/javac", "-cp", jars, "-d", self._classes.name, driver]
        subprocess.run([*map(str, compiler)], check=True)
        self._command = [str(home / "bin/java"), "-cp", f"{jars}:{self._classes.name}", driver.stem]

    def __call__(
        self, problem: Problem, seed: int, batches: Iterable[int], topics: Any = ()
    ) -> Iterator[Checkpoint]:
        """`topics`, if any, are where the chain starts, in the order of `documents`."""
        if np.ndim(problem.beta) or not problem.n_topics:
            raise ValueError("this driver runs MALLET's LDA, which takes one β for all words")
        settings = (problem.counts.shape[1], problem.n_topics, problem.alpha, problem.beta, seed)
        documents, command = problem.documents(), [*self._command, *map(str, settings)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as java:

            def send(*numbers: Any) -> None:
                assert java.stdin
                java.stdin.write(np.hstack(numbers).astype(">i4").tobytes())
                java.stdin.flush()

            assert java.stdout
            send(len(documents), *(np.append(words.size, words) for words in documents))
            send(len(topics), topics)
            try:
                for sweeps in batches:
                    send(sweeps)
                    spent = float(np.frombuffer(java.stdout.read(8), ">f8")[0])
                    drawn = np.frombuffer(java.stdout.read(4 * problem.counts.sum()), ">i4")
                    yield spent, *problem.tables(drawn.astype(np.int32))
            finally:
                send(0)
