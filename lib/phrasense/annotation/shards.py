"""Annotate a shard of a run's corpus, with the trees that it has or that are stored for it."""

import json
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.findings import Source
from phrasense.annotation.parsed import Parsed, in_english
from phrasense.annotation.passages import Passage
from phrasense.corpus.conversion import to_universal
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsing import parse_tokens
from phrasense.corpus.shards import origins
from phrasense.english.simplifying import parse_simplified
from phrasense.run.config.parser import Parser
from phrasense.run.progress import Progress
from phrasense.run.schemas.annotations import ANNOTATIONS

_SENTENCES_AT_ONCE = 5_000


def annotate_shard(
    annotator: Annotator,
    sentences: pa.Table,
    source_folder: Path,
    parser: Parser,
    store: ParseStore,
) -> Iterator[pa.Table]:
    """ANNOTATIONS tables for rows of SENTENCES. New parses are added to the `store`."""
    sources = [Source(at.document, at.file, at.columns) for at in origins(source_folder, sentences)]
    progress = Progress("sentences annotated", len(sentences))
    for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
        progress(start)
        part = sentences.slice(start, _SENTENCES_AT_ONCE)
        given = to_universal(part.filter(part["head"].is_valid())).to_pylist()
        trees = {tree["id"]: tree for tree in given}
        ids, passages = {}, []
        for at, row in enumerate(part.select(["id", "text", "form"]).to_pylist(), start):
            passage = Passage.of_tokens(
                sources[at], row["text"], row["form"], row["id"] not in trees
            )
            ids[id(passage)] = row["id"]
            passages.append(passage)
        english = {ids[id(each)]: each for each in in_english(passages) if each.tokens}
        bare = {name: each.tokens for name, each in english.items() if name not in trees}
        new = parse_simplified(
            list(bare.values()), lambda parts: parse_tokens(parts, parser, store).to_pylist()
        )
        trees.update(zip(bare, new, strict=True))
        parsed = [Parsed.of(passage, trees[name]) for name, passage in english.items()]
        yield ANNOTATIONS.table(
            found.as_dict() | {"id": name, "columns": json.dumps(found.columns)}
            for name, sentence in zip(english, annotator.read_parsed(parsed), strict=True)
            for found in sentence.findings
        )
