"""Correct significance tests for how many were made."""

from collections import defaultdict
from collections.abc import Sequence

from phrasense.run.schemas.evaluation import Significance
from phrasense.study.statistics.resampling import holm

_FAMILY = ("task", "gold", "subset", "split", "selection", "metric")


def with_holm(tests: Sequence[Significance]) -> list[Significance]:
    """A family is all the comparisons of models on the same items, by the same measure."""
    families, corrected = defaultdict(list), [test.copy() for test in tests]
    for test in corrected:
        families[tuple(map(test.get, _FAMILY))].append(test)
    for family in families.values():
        for test, value in zip(family, holm([test["p_value"] for test in family]), strict=True):
            test["holm_p_value"] = float(value)
    return corrected
