"""Sentences as CoNLL-U, to show how a file was read."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from phrasense.corpus.conversion import to_universal
from phrasense.corpus.conversion.tags import universal_tag


def as_conllu(batch: pa.Table, first_number: int) -> Iterator[str]:
    """A reader's batch. Trees are converted to UD, and the corpus's own tags stand as XPOS."""
    parsed = batch.filter(pc.is_valid(batch["head"]))
    trees = iter(to_universal(parsed.append_column("id", parsed["text"])).to_pylist())
    for number, row in enumerate(batch.to_pylist(), first_number):
        tags = [universal_tag(tag, row["scheme"]) for tag in row["tag"] or ()]
        tree = next(trees) if row["head"] else {"tag": tags, "head": None, "relation": None}
        own_tags = None if row["scheme"] in ("ud", "clear") else row["tag"]
        blank = ["_"] * len(row["form"])
        columns = [range(1, len(blank) + 1), row["form"], row["lemma"], tree["tag"], own_tags]
        columns += [None, tree["head"], tree["relation"], None, None]
        rows = zip(*(column or blank for column in columns), strict=True)
        tokens = "".join("\t".join(map(str, cells)) + "\n" for cells in rows)
        yield f"# sent_id = {number}\n# text = {row['text']}\n{tokens}\n"
