"""A phrase's uses: the corpus's candidates that their trees confirm, and sentences users give."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.artifacts import StrPath
from phrasense.config.corpus import Parser
from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.parsing import parse_store, universal_trees
from phrasense.english.tokens import tokenize
from phrasense.phrases.gaps import LOOSE
from phrasense.phrases.matching import Match, closest, locate
from phrasense.phrases.phrase import analyse
from phrasense.schemas.idioms import USAGES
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
    candidates: pa.Table, parser: Parser, results: StrPath, keep: bool = True
) -> pa.Table:
    """USAGES. A phrase's frequency is its candidates times the share that was confirmed."""
    sources = pc.replace_substring_regex(candidates["id"], r":\d+$", "")
    parts, kept = [USAGES.table([])], []
    for source in pc.unique(sources).to_pylist():
        own = np.flatnonzero(as_numpy(pc.equal(sources, source)))
        for numbers in np.array_split(own, -(-len(own) // _SENTENCES_AT_ONCE)):
            some, store = candidates.take(numbers), parse_store(results, parser, source)
            found = _confirm(some, universal_trees(some, parser, store, keep))
            kept += numbers[list(found)].tolist()
            parts.append(USAGES.table(found.values()))
    usages = pa.concat_tables(parts).take(np.argsort(kept))
    sampled, confirmed = (Counter(table["phrase"].to_pylist()) for table in (candidates, usages))
    shares = [confirmed[phrase] / sampled[phrase] for phrase in usages["phrase"].to_pylist()]
    frequencies = np.rint(as_numpy(usages["frequency"]) * shares)
    return USAGES.table(usages.drop_columns("frequency").append_column("frequency", [frequencies]))


def _confirm(candidates: pa.Table, trees: pa.Table) -> dict[int, dict[str, object]]:
    rows = candidates.select(["phrase", "id", "text", "candidates", "context"])
    found = {}
    for number, (row, tree) in enumerate(zip(rows.to_pylist(), trees.to_pylist(), strict=True)):
        if match := closest(row["phrase"], tree["form"], tree):
            own = tree["form"][match.start : match.end]
            # A treebank's text may be spelt unlike its tokens.
            written = re.search(r"[\s_]*".join(map(re.escape, own)), row["text"] or "")
            sentence = row["text"] if written else " ".join(tree["form"])
            usage = _usage(match, sentence, tree["form"], written[0] if written else " ".join(own))
            found[number] = row | usage | {"frequency": row["candidates"]}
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
