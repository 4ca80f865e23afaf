"""Print this process's peak memory after fitting and averaging a model (Linux).

python benchmarks/samplers/memory.py COUNTS.npz --topics 400
"""

import resource

from measure import problem_parser, problems

from phrasense.samplers import LDA

SWEEPS = 10

if __name__ == "__main__":
    for name, problem in problems(problem_parser(__doc__).parse_args()):
        assert problem.n_topics, "--topics is required"
        model = LDA(problem.n_topics, problem.alpha, problem.beta)
        model.fit(problem.counts, SWEEPS, average_every=1).doc_words()
        print(f"{name}: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
