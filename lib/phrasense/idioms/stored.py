"""The models at work on a run's stored phrases and gold sentences."""

import logging
from collections.abc import Sequence
from typing import Any

from phrasense.artifacts import Row
from phrasense.config.idioms import Sampling
from phrasense.idioms.judging import Material, Model, by_phrase
from phrasense.progress import Progress
from phrasense.schemas.idioms import BACKGROUND, USAGES, VOCABULARY, WORD_SENSES
from phrasense.words.context_words import Vocabulary

logger = logging.getLogger(__name__)


def stored_model(name: str, files: Any, params: Any) -> Model:
    """From a rule's inputs and params."""
    material = Material(
        Vocabulary(VOCABULARY.read(files.vocabulary)),
        BACKGROUND.read(files.background),
        WORD_SENSES.read(files.word_senses),
        USAGES.read(files.usages),
    )
    return Model(name, material, Sampling(**params.sampling), params.seed, params.encoder)


def describe_all(model: Model, listed: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """PHRASES by rising κ, and JUDGEMENTS. Phrases that only a usage table has are left out."""
    listed = [row for row in listed if row["origin"] != "usage"]
    progress = Progress("phrases modelled", len(listed))
    phrases, sentences = [], []
    for done, row in enumerate(listed):
        progress(done)
        described, judged = model.describe(row["phrase"])
        phrases.append(row | described)
        sentences += judged
    _count_skipped(phrases, "phrases")
    return sorted(phrases, key=lambda row: row.get("kappa", 2)), sentences


def judge_all(model: Model, given: Sequence[Row]) -> list[Row]:
    """A row of JUDGEMENTS for each row with `phrase` and `sentence`, in order."""
    pairs = [(row["phrase"], row["sentence"]) for row in given]
    found = {
        (phrase, row["sentence"]): row
        for phrase, sentences in by_phrase(pairs)
        for row in model.judge(phrase, sentences)
    }
    rows = [found[pair] for pair in pairs]
    _count_skipped(rows, "sentences")
    return rows


def _count_skipped(rows: Sequence[Row], what: str) -> None:
    if skipped := sum("reason" in row for row in rows):
        logger.info(f"{skipped:,} of {len(rows):,} {what} got a reason in place of a number")
