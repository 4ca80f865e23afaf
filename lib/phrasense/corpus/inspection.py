"""Sentences as CoNLL-U, to show how a file was read."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from phrasense.artifacts import Row
from phrasense.corpus.conversion import to_universal
from phrasense.corpus.conversion.tags import universal_tag


def as_conllu(batch: pa.Table, first_number: int) -> Iterator[str]:
    """A reader's batch. Trees are converted to UD, and the corpus's own tags stand as XPOS."""
    parsed = batch.filter(pc.is_valid(batch["head"]))
    trees = iter(to_universal(parsed.append_column("id", parsed["text"])).to_pylist())
    for number, sentence in enumerate(batch.to_pylist(), first_number):
        tags = [universal_tag(tag, sentence["scheme"]) for tag in sentence["tag"] or ()]
        yield _block(number, sentence, next(trees) if sentence["head"] else {"tag": tags})


def _block(number: int, sentence: Row, universal: Row) -> str:
    blank = ["_"] * len(sentence["form"])
    columns = (
        range(1, len(blank) + 1),
        sentence["form"],
        sentence["lemma"],
        universal["tag"],
        None if sentence["scheme"] == "ud" else sentence["tag"],
        None,
        universal.get("head"),
        universal.get("relation"),
        None,
        None,
    )
    rows = zip(*(column or blank for column in columns), strict=True)
    tokens = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    return f"# sent_id = {number}\n# text = {sentence['text']}\n{tokens}\n"
