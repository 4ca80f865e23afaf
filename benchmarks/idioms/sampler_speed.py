"""Compositional LDA's time and convergence by the number of sentences, beside importance sampling.

    OMP_NUM_THREADS=1 python benchmarks/idioms/sampler_speed.py [DIR PHRASE…]

Without arguments the sentences are drawn from the model, with κ = 0.4. With the folder of a
finished run they are each phrase's first 1,000 there (set idioms.max_sentences to allow so many).
"""

import argparse
import time
from pathlib import Path

import numpy as np
from scipy import sparse
from tabulate import tabulate

from phrasense.idioms.model import Material
from phrasense.run import layout
from phrasense.run.config.idioms import Modelling
from phrasense.samplers import effective_sample_size, split_rhat
from phrasense.samplers.compositional import Priors, sample_posterior
from phrasense.samplers.compositional_importance import importance_sample
from phrasense.study.idioms.catalogue import MODELS
from phrasense.study.idioms.models.compositional_lda import CompositionalLDA
from phrasense.words.context_words import MOST_STEMS

SETTINGS = Modelling()
SIZES = (10, 100, 1_000, 3_000, 10_000)
KAPPA, OMEGA = 0.4, (0.3, 0.7)
IMPORTANCE_TOKEN_DRAWS = 10_000_000


def simulate(n_sentences: int) -> tuple[sparse.csr_array, list[np.ndarray], Priors]:
    """Of the default model's shape: Zipfian words, ten senses a word, 24 tokens a sentence."""
    rng = np.random.default_rng(0)
    frequencies = 1 / np.arange(50, MOST_STEMS + 50)
    frequencies /= frequencies.sum()
    priors = Priors(word_alpha=0.1, beta=50_000 * frequencies)
    senses = [0.4 * frequencies + 0.6 * rng.dirichlet(1_000 * frequencies, 10) for _ in OMEGA]
    own = rng.dirichlet(50_000 * frequencies, priors.phrase_senses)
    length, words = 2 * SETTINGS.window, []
    for literal in rng.random(n_sentences) < KAPPA:
        if literal:
            chances = np.dot(OMEGA, [rng.dirichlet([priors.word_alpha] * 10) @ s for s in senses])
        else:
            chances = rng.dirichlet([priors.phrase_alpha] * len(own)) @ own
        words.append(rng.choice(MOST_STEMS, length, p=chances))
    cells = (np.arange(n_sentences).repeat(length), np.concatenate(words))
    counts = sparse.csr_array((np.ones(len(cells[0]), int), cells), (n_sentences, MOST_STEMS))
    return counts, senses, priors


def simulated_row(n_sentences: int) -> dict[str, float]:
    counts, senses, priors = simulate(n_sentences)
    started = time.process_time()
    kappa = sample_posterior(counts, senses, priors, SETTINGS.sweeps).kappa
    sampled = time.process_time()
    draws = IMPORTANCE_TOKEN_DRAWS // (counts.sum() + MOST_STEMS // 2)
    weighted = importance_sample(counts, senses, priors, draws)
    return {
        "sentences": n_sentences,
        "seconds": sampled - started,
        "ms a sentence": 1000 * (sampled - started) / n_sentences,
        "κ": kappa.mean(),
        "R-hat": split_rhat(kappa),
        "ESS": effective_sample_size(kappa),
        "importance: seconds": time.process_time() - sampled,
        "its κ": weighted.kappa,
        "its ESS": weighted.effective_draws,
    }


def corpus_rows(folder: Path, phrases: list[str]) -> list[dict[str, object]]:
    material = Material(layout.locate_all(folder, layout.IDIOM_INPUTS, priors="grounded"), SETTINGS)
    material.usages = {phrase: material.usages[phrase][:1_000] for phrase in phrases}
    model = CompositionalLDA(MODELS["compositional_lda"], material)
    rows = []
    for phrase in phrases:
        started = time.process_time()
        found = model.describe(phrase)[0]
        row = {key: found.get(key) for key in ("phrase", "sentences", "kappa", "rhat", "ess")}
        rows.append(row | {"seconds": time.process_time() - started})
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", nargs="?", type=Path)
    parser.add_argument("phrases", nargs="*")
    args = parser.parse_args()
    if args.directory:
        table = corpus_rows(args.directory, args.phrases)
        print(tabulate(table, "keys", "github", floatfmt=".3f"))
    else:
        print(tabulate(map(simulated_row, SIZES), "keys", "github", floatfmt=".3f"))


if __name__ == "__main__":
    main()
