"""A model at work on many phrases and sentences."""

import logging
import random
from collections import defaultdict
from collections.abc import Sequence

from phrasense.idioms.model import Judge
from phrasense.run.progress import Progress
from phrasense.run.schemas.idioms import Description, Judgement, ListedPhrase

logger = logging.getLogger(__name__)


def describe_all(
    model: Judge, listed: Sequence[ListedPhrase]
) -> tuple[list[Description], list[Judgement]]:
    """The phrases by rising κ, and their sentences. Those of usage tables alone are left out."""
    listed = [row for row in listed if row["origin"] != "usage"]
    progress = Progress("phrases modelled", len(listed))
    phrases, sentences = [], []
    for done, row in enumerate(listed):
        progress(done)
        described, judged = model.describe(row["phrase"])
        phrases.append(described | {"origin": row["origin"]})
        sentences += judged
    log_skipped(phrases, "phrases")
    return sorted(phrases, key=lambda row: row.get("kappa", 2)), sentences


def judge_all(model: Judge, pairs: Sequence[tuple[str, str]]) -> list[Judgement]:
    """A row for each phrase and sentence, in order."""
    sentences = defaultdict(list)
    for phrase, sentence in pairs:
        sentences[phrase].append(sentence)
    progress = Progress("phrases judged", len(sentences))
    found: dict[tuple[str, str], Judgement] = {}
    for done, (phrase, own) in enumerate(sentences.items()):
        progress(done)
        found |= {(phrase, row["sentence"]): row for row in model.judge(phrase, own)}
    return [found[pair] for pair in pairs]


def sampled_rows(total: int, most: int) -> list[int]:
    return sorted(random.Random(0).sample(range(total), min(total, most)))


def judge_alone(model: Judge, pairs: Sequence[tuple[str, str]], most: int) -> list[Judgement]:
    """A row for each of the `sampled_rows`, as if it were all that a user asked."""
    sample = [pairs[row] for row in sampled_rows(len(pairs), most)]
    found = {pair: model.judge(pair[0], [pair[1]])[0] for pair in sorted(set(sample))}
    return [found[pair] for pair in sample]


def log_skipped(rows: Sequence[Description] | Sequence[Judgement], what: str) -> None:
    if skipped := sum("reason" in row for row in rows):
        logger.info(f"{skipped:,} of {len(rows):,} {what} got a reason in place of a number")
