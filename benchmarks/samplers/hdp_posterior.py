"""How far our HDP's and tomotopy's draws lie from the posterior of four tokens, by enumeration.

PYTHONPATH=tests/samplers python benchmarks/samplers/hdp_posterior.py
"""

import exact
import numpy as np
from chains import Problem, phrasense_chain, tomotopy_chain
from scipy import sparse

# No two tokens share a word, so the topic-word counts show each token's topic.
COUNTS = [[1, 1, 0, 0], [0, 0, 1, 1]]
BETA = 0.3
SWEEPS = 5000

if __name__ == "__main__":
    problem = Problem(sparse.csr_array(COUNTS), None, 1, BETA)
    joint = exact.hdp_joint(COUNTS, 1, 1, [BETA] * 4)
    for chain in (phrasense_chain, tomotopy_chain):
        tables = (sparse.coo_array(table) for *_, table in chain(problem, 1, [1] * SWEEPS))
        draws = [exact.partition(table.row[np.argsort(table.col)].tolist()) for table in tables]
        print(f"{chain.__name__}: total variation {exact.distance(draws, joint):.3f}")
