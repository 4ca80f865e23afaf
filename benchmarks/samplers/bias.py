"""Measure what stale counts cost: our likelihood less that of MALLET's exact sampler.

    python benchmarks/samplers/bias.py COUNTS.npz... --topics 42 --mallet ENV

Both go on from the end of one of our chains, so that they share a mode and a burn-in.
"""

import numpy as np
from chains import Mallet, Problem
from measure import problem_parser, problems
from scipy import stats

from phrasense.samplers import DEFAULT_SWEEPS, LDA

BATCHES = [10] * 20
SETTLING_BATCHES = 3


def gap(problem: Problem, mallet: Mallet, model: LDA) -> float:
    state = model._state
    topics = state.topics[np.argsort(state.docs.owners, kind="stable")]
    exact = mallet(problem, model.sweeps, BATCHES, topics)
    theirs = [problem.log_likelihood(*tables) for _, *tables in exact]
    ours = []
    for sweeps in BATCHES:
        model.fit(problem.counts, sweeps)
        ours.append(problem.log_likelihood(model.doc_topic_counts, model.topic_word_counts))
    return float(np.subtract(ours, theirs)[SETTLING_BATCHES:].mean())


def main() -> None:
    parser = problem_parser(__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="handovers along the chain")
    args = parser.parse_args()
    if not args.mallet or not all(args.topics):
        parser.error("--mallet and --topics are required")
    mallet = Mallet(args.mallet)
    for name, problem in problems(args):
        assert problem.n_topics
        model = LDA(problem.n_topics, problem.alpha, problem.beta)
        model.fit(problem.counts, DEFAULT_SWEEPS)
        gaps = [gap(problem, mallet, model) for _ in range(args.rounds)]
        print(
            f"{name}: {np.mean(gaps):+.4f} ± {stats.sem(gaps):.4f} a token; "
            f"ours ends at {model.log_likelihood():.3f} after {model.sweeps} sweeps"
        )


if __name__ == "__main__":
    main()
