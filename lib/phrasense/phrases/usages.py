"""A phrase's uses: the corpus's candidates that their trees confirm, and sentences users give."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsing import universal_trees
from phrasense.english.tokens import tokenize
from phrasense.phrases.gaps import LOOSE
from phrasense.phrases.matching import Match, closest, locate
from phrasense.phrases.phrase import analyse
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.idioms import USAGES
from phrasense.words.context_words import ContextWords
from phrasense.words.contexts import WIDER, ContextReader
from phrasense.words.text import Text

_EXCERPT_TOKENS = 12
_SENTENCES_AT_ONCE = 20_000


class _Usage(TypedDict):
    """The columns of USAGES that one sentence decides."""

    phrase: str
    sentence: str
    match: str
    before: str
    after: str
    departures: list[str]


def _usage(match: Match, sentence: str, tokens: Sequence[str], text: str) -> _Usage:
    return {
        "phrase": match.phrase.text,
        "sentence": sentence,
        "match": text,
        "before": " ".join(tokens[max(0, match.start - _EXCERPT_TOKENS) : match.start]),
        "after": " ".join(tokens[match.end : match.end + _EXCERPT_TOKENS]),
        "departures": [name for name in match.departures if name != LOOSE],
    }


def confirmed_usages(
    candidates: pa.Table, parser: Parser, store: ParseStore | None = None
) -> pa.Table:
    """USAGES. A phrase's frequency is its candidates times the share that was confirmed."""
    parts = [USAGES.table([])]
    for start in range(0, len(candidates), _SENTENCES_AT_ONCE):
        some = candidates.slice(start, _SENTENCES_AT_ONCE)
        parts.append(USAGES.table(_confirm(some, universal_trees(some, parser, store))))
    usages = pa.concat_tables(parts)
    sampled, confirmed = (Counter(table["phrase"].to_pylist()) for table in (candidates, usages))
    shares = [confirmed[phrase] / sampled[phrase] for phrase in usages["phrase"].to_pylist()]
    frequencies = np.rint(as_numpy(usages["frequency"]) * shares)
    return USAGES.table(usages.drop_columns("frequency").append_column("frequency", [frequencies]))


def _confirm(candidates: pa.Table, trees: pa.Table) -> list[dict[str, object]]:
    rows = candidates.select(["phrase", "id", "text", "candidates", "context"])
    found = []
    for row, tree in zip(rows.to_pylist(), trees.to_pylist(), strict=True):
        if match := closest(row["phrase"], tree["form"], tree):
            own = tree["form"][match.start : match.end]
            # A treebank's text may be spelt unlike its tokens.
            written = re.search(r"[\s_]*".join(map(re.escape, own)), row["text"] or "")
            sentence = row["text"] if written else " ".join(tree["form"])
            usage = _usage(match, sentence, tree["form"], written[0] if written else " ".join(own))
            found.append(row | usage | {"frequency": row["candidates"]})
    return found


def given_usages(
    text: str, sentences: Sequence[str], vocabulary: ContextWords, window: int
) -> pa.Table:
    """USAGES without `id`, for those of the sentences that have the phrase."""
    uses = [(sentence, use) for sentence in sentences if (use := locate(text, sentence))]
    tokens = [tokenize(sentence) for sentence, _ in uses]
    forms = pa.array(tokens, pa.list_(pa.string()))
    given = Text(pa.table({"form": forms, "document": np.arange(len(tokens))}))
    last = given.offsets[:-1] + np.array([use.match.end - 1 for _, use in uses], np.intp)
    contexts = ContextReader(given, vocabulary).around(last, analyse(text).forms, WIDER * window)
    return USAGES.table(
        {**_usage(use.match, sentence, own, sentence[use.start : use.end]), "context": context}
        for (sentence, use), own, context in zip(uses, tokens, contexts.to_pylist(), strict=True)
    )
