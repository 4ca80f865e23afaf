"""A phrase's uses: the corpus's candidates that their trees confirm, and sentences users give."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.artifacts import Row, StrPath
from phrasense.config.corpus import Parser
from phrasense.corpus.arrays import as_numpy
from phrasense.corpus.parsing import parse_store, universal_trees
from phrasense.english.tokens import tokenize
from phrasense.phrases.form import departures
from phrasense.phrases.matching import find_candidates, is_confirmed, tightest
from phrasense.phrases.phrase import Phrase, analyse
from phrasense.schemas.idioms import USAGES
from phrasense.words.context_words import Vocabulary
from phrasense.words.contexts import WIDER, ContextReader
from phrasense.words.text import Text

# The user says that the phrase is there, so its words may lie far apart.
_GIVEN_SLACK = 12
_EXCERPT_TOKENS = 12
_SENTENCES_AT_ONCE = 20_000


def _usage(phrase: Phrase, sentence: str, tokens: Sequence[str], places: Sequence[int]) -> Row:
    first, end = min(places), max(places) + 1
    whole = len(places) == len(phrase.slots)
    match = re.search(r"\s*".join(map(re.escape, tokens[first:end])), sentence)
    return {
        "phrase": phrase.text,
        # A treebank's text may be spelt unlike its tokens.
        "sentence": sentence if match else " ".join(tokens),
        "match": match[0] if match else " ".join(tokens[first:end]),
        "before": " ".join(tokens[max(0, first - _EXCERPT_TOKENS) : first]),
        "after": " ".join(tokens[end : end + _EXCERPT_TOKENS]),
        "departures": departures(phrase, tokens, places) if whole else ["modifier"],
    }


def confirmed_usages(candidates: pa.Table, parser: Parser, results: StrPath) -> pa.Table:
    """USAGES. A phrase's frequency is its candidates times the share that was confirmed."""
    sources = pc.replace_substring_regex(candidates["id"], r":\d+$", "")
    parts, kept = [USAGES.table([])], []
    for source in pc.unique(sources).to_pylist():
        own = np.flatnonzero(as_numpy(pc.equal(sources, source)))
        for numbers in np.array_split(own, -(-len(own) // _SENTENCES_AT_ONCE)):
            found = _confirm(candidates.take(numbers), parser, parse_store(results, parser, source))
            kept += numbers[list(found)].tolist()
            parts.append(USAGES.table(found.values()))
    usages = pa.concat_tables(parts).take(np.argsort(kept))
    sampled, confirmed = (Counter(table["phrase"].to_pylist()) for table in (candidates, usages))
    shares = [confirmed[phrase] / sampled[phrase] for phrase in usages["phrase"].to_pylist()]
    frequencies = np.rint(as_numpy(usages["frequency"]) * shares)
    return USAGES.table(usages.drop_columns("frequency").append_column("frequency", [frequencies]))


def _confirm(candidates: pa.Table, parser: Parser, store: Path) -> dict[int, Row]:
    rows = candidates.select(["phrase", "id", "text", "candidates", "places", "context"])
    trees = universal_trees(candidates, parser, store)
    found = {}
    for number, (row, tree) in enumerate(zip(rows.to_pylist(), trees.to_pylist(), strict=True)):
        phrase = analyse(row["phrase"])
        if is_confirmed(phrase, tree, row["places"]):
            usage = _usage(phrase, row["text"] or "", tree["form"], row["places"])
            found[number] = row | usage | {"frequency": row["candidates"]}
    return found


def given_usages(
    text: str, sentences: Sequence[str], vocabulary: Vocabulary, window: int
) -> pa.Table:
    """USAGES without `id`, for those of the sentences that have the phrase."""
    phrase = analyse(text)
    tokens = [tokenize(sentence) for sentence in sentences]
    forms = pa.array(tokens, pa.list_(pa.string()))
    given = Text(pa.table({"form": forms, "document": np.arange(len(tokens))}))
    found = _locate(given, phrase)
    last = np.array([places[-1] for places in found.values()], np.intp)
    contexts = ContextReader(given, vocabulary).around(last, phrase.forms, WIDER * window)
    return USAGES.table(
        _usage(phrase, sentences[row], tokens[row], (places - given.offsets[row]).tolist())
        | {"sentence": sentences[row], "context": context}
        for (row, places), context in zip(found.items(), contexts.to_pylist(), strict=True)
    )


def _locate(text: Text, phrase: Phrase) -> dict[int, np.ndarray]:
    """By sentence, the places of the whole phrase, or else of its last content word.

    That word will do for a free variant (*the ball, which he dropped*) if most of the phrase's
    words are there.
    """
    matches = tightest(text, find_candidates(text, phrase, _GIVEN_SLACK))
    present: Counter[int] = Counter()
    content = {}
    for slot in phrase.slots:
        for places in tightest(text, text.places(slot.forms)[:, None]):
            present[row := int(text.sentence[places[0]])] += 1
            if slot.is_content:
                content[row] = places
    found = {row: last for row, last in content.items() if 2 * present[row] > len(phrase.slots)}
    found |= zip(text.sentence[matches[:, 0]].tolist(), matches, strict=True)
    return dict(sorted(found.items()))
