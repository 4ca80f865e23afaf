"""Run the samplers in turn on count matrices, and record likelihood against CPU time.

    python benchmarks/samplers/measure.py COUNTS.npz... --topics 10 42 --mallet ENV --out CASE.json

COUNTS are documents × words, saved by SciPy. The tool `cold` is ours without its warm start.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from chains import Checkpoint, Mallet, Problem, phrasense_chain, tomotopy_chain
from scipy import sparse

from phrasense.samplers import DEFAULT_SWEEPS

PEERS = ("mallet", "tomotopy")
PEER_SWEEPS = 1000
CHECKPOINTS = 60


def problem_parser(description: str) -> argparse.ArgumentParser:
    """The arguments that `problems` reads."""
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("counts", type=Path, nargs="+")
    parser.add_argument("--topics", type=int, nargs="+", default=[None], help="without: the HDP")
    parser.add_argument("--alpha", type=float, help="default: 50 / topics, or 1 for the HDP")
    parser.add_argument("--beta", type=float, default=0.01)
    parser.add_argument("--word-priors", action="store_true", help="read β from COUNTS.beta.npy")
    parser.add_argument("--mallet", type=Path, help="a conda environment with MALLET")
    return parser


def problems(args: argparse.Namespace) -> Iterator[tuple[str, Problem]]:
    for path in args.counts:
        counts = sparse.csr_array(sparse.load_npz(path), dtype=np.int64).sorted_indices()
        beta = np.load(path.with_suffix(".beta.npy")) if args.word_priors else args.beta
        other = path.with_suffix(".held-out.npz")
        held_out = sparse.csr_array(sparse.load_npz(other)) if other.exists() else None
        for n_topics in args.topics:
            alpha = args.alpha or (50 / n_topics if n_topics else 1)
            name = f"{path.stem}, K = {n_topics}" if n_topics else path.stem
            yield name, Problem(counts, n_topics, alpha, beta, held_out)


def trajectory(
    chain: Callable[..., Iterator[Checkpoint]],
    problem: Problem,
    seed: int,
    sweeps: int,
    limit: float,
) -> dict[str, Any]:
    marks = np.unique(np.geomspace(1, sweeps, CHECKPOINTS).round().astype(int))
    seconds, likelihoods = [], []
    for spent, *tables in chain(problem, seed, np.diff(marks, prepend=0).tolist()):
        seconds.append(spent)
        likelihoods.append(problem.log_likelihood(*tables))
        if spent > limit:
            break
    found = {"seconds": seconds, "likelihood": likelihoods}
    found |= {"sweeps": marks[: len(seconds)].tolist()}
    return found | {"perplexity": problem.perplexity(tables[1])}


def main() -> None:
    parser = problem_parser(__doc__)
    parser.add_argument("--out", type=Path, required=True, help="the case's JSON file")
    default = ["phrasense=3", "cold=3", "mallet=3", "tomotopy=3"]
    parser.add_argument("--seeds", nargs="+", default=default, metavar="TOOL=N")
    parser.add_argument("--limit", nargs="+", default=[], metavar="TOOL=SECONDS")
    args = parser.parse_args()
    seeds, limits = (dict(pair.split("=") for pair in given) for given in (args.seeds, args.limit))
    chains: dict[str, Callable[..., Iterator[Checkpoint]]] = {
        "phrasense": phrasense_chain,
        "cold": partial(phrasense_chain, warm_start=False),
        "tomotopy": tomotopy_chain,
    }
    if args.mallet:
        chains["mallet"] = Mallet(args.mallet)
    if unknown := seeds.keys() - chains.keys():
        parser.error(f"--seeds names {min(unknown)}; the tools are {', '.join(chains)} (--mallet)")
    # Tools take turns, so that a change in the machine's load touches them alike.
    turns = sorted((seed, tool) for tool, n in seeds.items() for seed in range(1, int(n) + 1))
    runs = []
    for name, problem in problems(args):
        for seed, tool in turns:
            sweeps = PEER_SWEEPS if tool in PEERS else DEFAULT_SWEEPS
            run = trajectory(chains[tool], problem, seed, sweeps, float(limits.get(tool, "inf")))
            runs.append({"problem": name, "tool": tool, "seed": seed, **run})
            print(f"{name}, {tool}: {run['likelihood'][-1]:.3f} in {run['seconds'][-1]:.1f} s")
    args.out.write_text(json.dumps(runs))


if __name__ == "__main__":
    main()
