"""Topic-model samplers: arrays in, arrays out, in NumPy and SciPy alone."""

from phrasense.samplers.diagnostics import effective_sample_size, split_rhat
from phrasense.samplers.hdp import HDP
from phrasense.samplers.labeled_lda import LabeledLDA
from phrasense.samplers.lda import LDA
from phrasense.samplers.model import DEFAULT_SWEEPS

__all__ = ["DEFAULT_SWEEPS", "HDP", "LDA", "LabeledLDA", "effective_sample_size", "split_rhat"]
