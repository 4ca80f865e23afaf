"""Whether a long chain from a uniform start scores as the workflow's warm one does.

python benchmarks/attributes/warm_start.py RUN [--sweeps 2000]

The score is C-LDA's F with ESel on all of SemCor's phrases.
"""

import argparse
from pathlib import Path
from typing import Any

from phrasense.run import layout
from phrasense.run.config.attributes import AttributeSettings
from phrasense.run.schemas.attributes import ATTRIBUTES, GOLD_PHRASES, PSEUDO_DOCUMENTS, VECTORS
from phrasense.study.attributes.evaluation.claims import Term, judged
from phrasense.study.attributes.evaluation.measures import f1
from phrasense.study.attributes.evaluation.replication import Replication
from phrasense.study.attributes.evidence.vectors import COMPOSITIONS
from phrasense.study.attributes.extraction.counts import count_matrix
from phrasense.study.attributes.models.controlled_lda import train

PROBLEMS = (("ten", 10), ("ten", 42), ("property", 400))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", type=Path)
    parser.add_argument("--sweeps", type=int, default=2_000)
    args, settings = parser.parse_args(), AttributeSettings()
    links = PSEUDO_DOCUMENTS.read(layout.locate(args.run, layout.PSEUDO_DOCUMENTS))
    phrases = GOLD_PHRASES.rows(layout.locate(args.run, layout.SEMCOR_PHRASES))
    for subset, topics in PROBLEMS:
        own = {"gold": layout.WORDNET_GOLD, "subset": subset}
        attributes = ATTRIBUTES.rows(
            layout.locate(args.run, layout.ATTRIBUTE_INPUTS["attributes"], **own)
        )
        names, counts = [row["name"] for row in attributes], count_matrix(links, attributes, "path")
        patterns = layout.locate(args.run, layout.COUNTED_VECTORS, model="pattern_vsm", **own)
        vectors: list[tuple[dict[str, Any], Any]] = [
            ({"model": "pattern_vsm"}, VECTORS.read(patterns))
        ]
        for name, sweeps in (("warm", settings.sweeps), ("cold", args.sweeps)):
            chain = train(counts, names, topics, sweeps, 0, settings.min_count, name == "warm")
            vectors.append(({"model": name, "topics": topics}, chain.vectors))
        scored = Replication(subset, names, phrases, vectors, settings.entropy_selection)
        documents = scored.documents.tolist()
        for how in COMPOSITIONS:
            warm, cold = (scored.counts(name, how) for name in ("warm", "cold"))
            gap = judged([Term(1, documents, warm), Term(-1, documents, cold)])
            scores = [f1(each.sum(axis=(0, 1))) for each in (warm, cold)]
            print(
                f"{subset}, {topics} topics, {how}: warm {scores[0]:.3f}, cold {scores[1]:.3f}, "
                f"difference {gap['low']:+.3f} to {gap['high']:+.3f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
