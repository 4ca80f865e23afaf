"""Annotate a shard of a run's corpus, with the trees that it has or that are stored for it."""

import json
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.findings import Source
from phrasense.annotation.parsed import Parsed
from phrasense.annotation.passages import Passage
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsing import universal_trees
from phrasense.corpus.shards import origins
from phrasense.run.config.parser import Parser
from phrasense.run.progress import Progress
from phrasense.run.schemas.annotations import ANNOTATIONS

_SENTENCES_AT_ONCE = 1_000


def annotate_shard(
    annotator: Annotator,
    sentences: pa.Table,
    source_folder: Path,
    parser: Parser,
    store: ParseStore,
) -> Iterator[pa.Table]:
    """ANNOTATIONS tables for rows of SENTENCES. New parses are added to the `store`."""
    trees, sources = universal_trees(sentences, parser, store), origins(source_folder, sentences)
    progress = Progress("sentences annotated", len(sentences))
    for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
        progress(start)
        part = slice(start, start + _SENTENCES_AT_ONCE)
        rows = sentences[part].select(["id", "text", "form"]).to_pylist()
        passages = [
            Passage.of_tokens(
                Source(origin.document, origin.file, origin.columns), row["text"], row["form"]
            )
            for origin, row in zip(sources[part], rows, strict=True)
        ]
        annotated = annotator.read_parsed(list(map(Parsed.of, passages, trees[part].to_pylist())))
        yield ANNOTATIONS.table(
            found.as_dict() | {"id": row["id"], "columns": json.dumps(found.columns)}
            for row, sentence in zip(rows, annotated, strict=True)
            for found in sentence.findings
        )
