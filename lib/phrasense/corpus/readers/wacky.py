"""ukWaC, and its parsed relatives pukWaC and WaCkypedia: a token a line, between `<s>` lines.

It only looks like XML. There are billions of lines, so they are handled as arrays.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.arrays import as_numpy, lists, offsets_of
from phrasense.corpus.readers.batches import BATCH, batched, opening
from phrasense.errors import error_at
from phrasense.files.streams import MAX_LINE_CHARACTERS, blocks
from phrasense.run.config.corpus import Reading

UKWAC_COLUMNS = ("form", "tag", "lemma")
PUKWAC_COLUMNS = ("form", "lemma", "tag", "index", "head", "relation")
_LEMMA_PLACEHOLDERS = pa.array(["<unknown>", "@card@", "@ord@", ""])
_MARKUP = pa.array(["<s>", "</s>", "<text>", "</text>", "<corpus>", "</corpus>", ""])


def read_ukwac(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return _read(path, settings, UKWAC_COLUMNS)


def read_pukwac(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return _read(path, settings, PUKWAC_COLUMNS)


def _read(path: Path, settings: Reading, columns: tuple[str, ...]) -> Iterator[pa.Table]:
    documents = 0
    for line, block in _whole_sentences(path, settings.encoding or "cp1252"):
        lines = pc.ascii_rtrim(pc.split_pattern(pa.array([block]), "\n").flatten(), " \t")
        texts = as_numpy(pc.or_(pc.equal(lines, "<text>"), pc.starts_with(lines, "<text ")))
        yield from batched(
            opening(line, number, tag.partition('id="')[2].partition('"')[0])
            for number, tag in enumerate(lines.filter(texts).to_pylist(), documents + 1)
        )
        yield _batch(lines, texts, line, documents, columns)
        documents += int(texts.sum())


def _whole_sentences(path: Path, encoding: str) -> Iterator[tuple[int, str]]:
    held, line = "", 1
    for _, block in blocks(path, encoding):
        whole, end, held = (held + block).rpartition("\n</s>")
        if end:
            yield line, whole + end
            line += whole.count("\n") + 1
        if len(held) > MAX_LINE_CHARACTERS:
            raise error_at(
                path, line, f"no </s> in {MAX_LINE_CHARACTERS:,} characters. Check corpus.format."
            )
    if held.strip():
        yield line, held


def _batch(
    lines: pa.Array, texts: np.ndarray, first_line: int, documents: int, columns: tuple[str, ...]
) -> pa.Table:
    """The sentences of some lines. `texts` marks those that open a document."""
    opens = as_numpy(pc.or_(pc.equal(lines, "<s>"), pc.starts_with(lines, "<s ")))
    closes = as_numpy(pc.equal(lines, "</s>"))
    markup = as_numpy(pc.or_(pc.is_in(lines, _MARKUP), pc.starts_with(lines, "<?xml")))
    token_lines = np.flatnonzero(~(opens | texts | markup))

    # A sentence is the tokens between two boundaries, which should be <s> and </s>.
    boundaries = opens | closes
    spans, starts, lengths = np.unique(
        np.cumsum(boundaries)[token_lines], return_index=True, return_counts=True
    )
    opened = np.concatenate([[False], opens[boundaries], [True]])
    offsets = offsets_of(lengths)
    sentence_of = np.repeat(np.arange(len(spans)), lengths)
    lines_reported = token_lines[starts] + first_line
    problems = np.full(len(spans), None, dtype=object)

    def mark(tokens: np.ndarray, problem: str) -> None:
        marked = np.flatnonzero(tokens)[::-1]  # so that a sentence's first bad line is kept
        problems[sentence_of[marked]] = problem
        lines_reported[sentence_of[marked]] = token_lines[marked] + first_line

    cells = pc.split_pattern(lines.take(token_lines), "\t")
    complete = as_numpy(pc.list_value_length(cells)) == len(columns)
    first_cell = as_numpy(cells.offsets)[:-1]
    values = {
        name: cells.values.take(first_cell + complete * place) for place, name in enumerate(columns)
    }
    no_lemma = pc.is_in(values["lemma"], _LEMMA_PLACEHOLDERS)
    values["lemma"] = pc.if_else(no_lemma, values["form"], values["lemma"])
    # The real corpora give "are" and "am" as their own lemmas, but only be has a tag in VB.
    values["lemma"] = pc.if_else(pc.starts_with(values["tag"], "VB"), "be", values["lemma"])
    if "head" in values:
        values["head"] = _numbers(values["head"])
        position = np.arange(len(token_lines)) - offsets[sentence_of] + 1
        mark(_numbers(values.pop("index")) != position, "the tokens are not numbered 1, 2, 3")
    mark(~complete, f"not the {len(columns)} tab-separated columns {' '.join(columns)}")
    problems[~opened[spans]] = "tokens outside <s>"
    problems[opened[spans + 1] & opened[spans]] = "no </s> ends the sentence"

    table = {name: lists(offsets, column) for name, column in values.items()}
    table["line"] = lines_reported
    table["document"] = documents + np.cumsum(texts)[token_lines[starts]]
    table["text"] = pc.binary_join(table["form"], " ")
    table["scheme"] = pa.repeat("malt" if "head" in values else "treetagger", len(spans))
    table["problem"] = pa.array(problems, pa.string())
    arrays = [table.get(field.name, pa.nulls(len(spans), field.type)) for field in BATCH]
    return pa.Table.from_arrays(arrays, schema=BATCH)


def _numbers(cells: pa.Array) -> np.ndarray:
    """The cells as numbers, and -1 for any that is not a token's number."""
    valid = pc.and_(pc.ascii_is_decimal(cells), pc.less_equal(pc.binary_length(cells), 4))
    return as_numpy(pc.if_else(valid, cells, "-1").cast(pa.int16()))
