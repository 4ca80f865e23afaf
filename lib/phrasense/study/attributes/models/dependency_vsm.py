"""The paper's baseline of raw counts along dependency paths."""

from phrasense.study.attributes.evidence.vectors import PaperModel

MODELS = [
    PaperModel(
        name="dependency_vsm",
        short_name="DepVSM",
        kind="paper",
        description="The paper's DepVSM: counts along dependency paths.",
        rank=3,
        components=lambda settings, counts, columns: counts.matrix[:, columns].toarray(),
    )
]
