"""Score the default attribute model, with and without the encoder, on what the workflow doesn't.

python benchmarks/attributes/accuracy.py [--semcor] [--reviews LABELS INVENTORY]

LABELS is a table of attribute, adjective, noun and sentence, for the learning curve.
"""

import argparse
import contextlib
import random
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from fitting.adjectives.tables import everyday_phrases, review_inventories
from phrasense.attributes.inventory import read_inventory
from phrasense.attributes.learning import Label
from phrasense.attributes.selector import Answer, AttributeSelector
from phrasense.attributes.user_items import read_labels
from phrasense.files.tables.writing import write_table
from phrasense.phrases.pairs import Pair
from phrasense.study.attributes.evaluation.confidence import CONFIDENT, calibration_error
from phrasense.study.attributes.gold.semcor import semcor_phrases
from phrasense.study.attributes.training import labels_of

HERE = Path(__file__).resolve().parent
LABEL_COUNTS = (0, 20, 100)
DRAWS = 5


def ask(selector: AttributeSelector, labels: Sequence[Label]) -> list[Answer]:
    return list(selector.select_pairs(label.pair for label in labels))


def first_right(answers: Sequence[Answer], labels: Sequence[Label]) -> np.ndarray:
    pairs = zip(answers, labels, strict=True)
    return np.array([bool(a.ranking) and a.ranking[0][0] in each.attributes for a, each in pairs])


def selection_right(answers: Sequence[Answer], labels: Sequence[Label]) -> np.ndarray:
    """Selecting nothing is right only where no attribute applies."""
    pairs = zip(answers, labels, strict=True)
    return np.array(
        [
            {*(a.selected or ())} <= b.attributes if a.selected else not b.attributes
            for a, b in pairs
        ]
    )


def show(name: str, answers: Sequence[Answer], labels: Sequence[Label]) -> None:
    applies = np.array([bool(label.attributes) for label in labels])
    first, selected = first_right(answers, labels), selection_right(answers, labels)
    confidence = np.array([answer.confidence or 0 for answer in answers])
    print(
        f"{name}: {applies.sum()} with an attribute: top-1 {first[applies].mean():.3f}, "
        f"selected {selected[applies].mean():.3f}; {(~applies).sum()} without: "
        f"{selected[~applies].sum()} get none; calibration error "
        f"{calibration_error(confidence, first):.3f}, and "
        f"{(confidence[first] >= CONFIDENT).mean():.3f} of the right answers are confident",
        flush=True,
    )


def everyday() -> None:
    labels, selector = everyday_phrases(HERE / "everyday_test.tsv"), AttributeSelector()
    show("Everyday phrases", ask(selector, labels), labels)
    alone = [label._replace(pair=Pair(label.pair.adjective)) for label in labels]
    show("  baseline, the adjective alone", ask(selector, alone), labels)


def invented_reviews() -> None:
    answers, every, commonest = [], [], 0
    for entries, labels in review_inventories(HERE / "reviews_test.tsv").values():
        rows = [{"attribute": entry.name, "definition": entry.definition} for entry in entries]
        write_table("inventory.tsv", {"attribute": str, "definition": str}, rows)
        answers += ask(AttributeSelector(inventory="inventory.tsv"), labels)
        every += labels
        commonest += majority(labels)
    show("Invented reviews", answers, every)
    print(f"  baseline, majority: {commonest / sum(bool(each.attributes) for each in every):.3f}")


def majority(labels: Sequence[Label]) -> int:
    return max(Counter(name for label in labels for name in label.attributes).values())


def semcor() -> None:
    labels = labels_of([phrase for phrase in semcor_phrases() if phrase["split"] == "test"])
    started = time.process_time()
    show("SemCor test", ask(AttributeSelector(), labels), labels)
    print(f"  {len(labels) / (time.process_time() - started):.0f} adjectives a CPU second")


def learning_curve(table: Path, inventory: Path) -> None:
    """Each draw sets aside whole sentences to learn from, and scores the same rest at each size."""
    labels = read_labels(table, list(read_inventory(inventory)))
    show("Reviews", ask(AttributeSelector(inventory=inventory), labels), labels)
    print(f"  baseline, majority: {majority(labels) / len(labels):.3f}")
    scores: dict[int, list[tuple[float, float]]] = {count: [] for count in LABEL_COUNTS}
    for draw in range(DRAWS):
        drawn = random.Random(draw).sample(labels, max(LABEL_COUNTS))
        seen = {label.pair.sentence for label in drawn}
        rest = [label for label in labels if label.pair.sentence not in seen]
        for count in LABEL_COUNTS:
            rows = [{**pair._asdict(), "attribute": "; ".join(a)} for pair, a in drawn[:count]]
            columns = dict.fromkeys(["attribute", "adjective", "noun", "sentence"], str)
            write_table("labels.jsonl", columns, rows)
            selector = AttributeSelector(None, None, inventory, "labels.jsonl" if count else None)
            answers = ask(selector, rest)
            right = first_right(answers, rest), selection_right(answers, rest)
            scores[count].append((right[0].mean(), right[1].mean()))
    for count, each in scores.items():
        first, selected = np.array(each).T
        print(
            f"  {count} labels: top-1 {first.mean():.3f} ({first.min():.3f} to {first.max():.3f}), "
            f"selected {selected.mean():.3f}"
        )


@contextlib.contextmanager
def folder_with(config: str) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("config.yaml").write_text(config, encoding="utf-8")
        yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--semcor", action="store_true")
    parser.add_argument("--reviews", nargs=2, type=lambda name: Path(name).resolve())
    args = parser.parse_args()
    for config in ("encoder: {}", "encoder: {model: none}"):
        print(f"\n{config}")
        with folder_with(config):
            everyday()
            invented_reviews()
            if args.semcor:
                semcor()
            if args.reviews:
                learning_curve(*args.reviews)


if __name__ == "__main__":
    main()
