"""The paper's baseline of raw counts in surface patterns."""

from dataclasses import replace

from phrasense.study.attributes.models import dependency_vsm

MODELS = [
    replace(
        dependency_vsm.MODELS[0],
        name="pattern_vsm",
        short_name="PattVSM",
        description="The paper's PattVSM: counts of surface patterns.",
        rank=4,
        counted="pattern",
    )
]
