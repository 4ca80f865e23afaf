"""The sentences on which a task's models are scored, as the config names them."""

import hashlib

from phrasense.run.config.loading import Config
from phrasense.study.attributes.gold.user_tables import sentences_of
from phrasense.study.idioms.gold import usage_gold


def gold_sentences(config: Config, task: str) -> set[str]:
    if task == "attributes":
        return {text for gold in config.attributes.gold.values() for text in sentences_of(gold)}
    tables = config.idioms.tables("usage").values()
    return {use["sentence"] for table in tables for use in usage_gold(table)}


def digest(config: Config, task: str) -> str:
    """It stays the same when only labels change, so that no model is trained again for that."""
    return hashlib.sha256(ascii(sorted(gold_sentences(config, task))).encode()).hexdigest()
