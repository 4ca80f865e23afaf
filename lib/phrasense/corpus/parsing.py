"""Give sentences their trees: their own, stored ones, or new ones."""

import logging
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy, lengths_of
from phrasense.corpus.conversion import to_universal
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsers.base import ParserBackend
from phrasense.corpus.parsers.loading import annotations_of, load_parser
from phrasense.corpus.parsers.spacy_parser import DEFAULT_MODEL
from phrasense.corpus.parsers.stanza_parser import model_folder
from phrasense.corpus.shards import sentence_hashes
from phrasense.files.downloads import spacy_model
from phrasense.run.config.parser import Parser
from phrasense.run.progress import Progress
from phrasense.run.schemas.corpus import PARSES, SENTENCES, WORDS

logger = logging.getLogger(__name__)
_SENTENCES_A_FILE = 5_000
_SENTENCES_A_CALL = 500


def download_parser(settings: Parser) -> None:
    if settings.name == "stanza":
        model_folder(settings)
    else:
        spacy_model(settings.model or DEFAULT_MODEL)


def universal_trees(
    sentences: pa.Table, settings: Parser, store: ParseStore | None = None
) -> pa.Table:
    """A TREES table for rows of a SENTENCES table. New parses are added to the `store`."""
    has_tree = as_numpy(pc.is_valid(sentences["head"]))
    if has_tree.all():
        return to_universal(sentences)
    unparsed = sentences.filter(~has_tree)
    parses = _parses(unparsed, settings, store)
    found = parses.take(pc.index_in(unparsed["hash"], parses["hash"]))
    found = found.append_column("id", unparsed["id"]).append_column("form", unparsed["form"])
    trees = pa.concat_tables([to_universal(sentences.filter(has_tree)), to_universal(found)])
    return trees.take(np.argsort(np.argsort(~has_tree, kind="stable")))


def parse_tokens(
    sentences: Sequence[list[str]], settings: Parser, store: ParseStore | None = None
) -> pa.Table:
    """A TREES table for sentences that are given as their tokens."""
    forms = pa.array(sentences, WORDS)
    known = {"form": forms, "hash": sentence_hashes(forms)}
    columns = {name: known.get(name, pa.nulls(len(forms))) for name in SENTENCES.columns}
    return universal_trees(SENTENCES.table(columns), settings, store)


def _parses(sentences: pa.Table, settings: Parser, store: ParseStore | None) -> pa.Table:
    hashes = as_numpy(sentences["hash"])
    parts = [PARSES.table([]), *(store.find(hashes) if store else [])]
    known = as_numpy(pa.concat_tables(parts)["hash"])
    distinct, rows = np.unique(hashes, return_index=True)
    new = sentences.take(rows[~np.isin(distinct, known)])
    # Sentences of like length waste the least padding in a batch.
    new = new.take(np.argsort(lengths_of(new["form"]), kind="stable"))
    if store:
        logger.info(f"parsing {new.num_rows:,} sentences; {len(rows) - new.num_rows:,} were stored")
    progress = Progress("sentences parsed", new.num_rows)
    for start in range(0, new.num_rows, _SENTENCES_A_FILE):
        pieces = []
        for done in range(start, min(start + _SENTENCES_A_FILE, new.num_rows), _SENTENCES_A_CALL):
            progress(done)
            pieces.append(_parse(new.slice(done, _SENTENCES_A_CALL), load_parser(settings)))
        parts.append(pa.concat_tables(pieces).combine_chunks())
        if store:
            store.add(parts[-1])
    return pa.concat_tables(parts)


def _parse(sentences: pa.Table, parser: ParserBackend) -> pa.Table:
    annotations = annotations_of(sentences["form"].to_pylist(), parser)
    return PARSES.table(
        {"hash": key, **annotation, "scheme": parser.scheme, "parser": parser.version}
        for key, annotation in zip(sentences["hash"].to_pylist(), annotations, strict=True)
    )
