"""CoNLL-U, with or without trees."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from phrasense.corpus.conversion import scheme_of
from phrasense.corpus.readers.batches import Sentence, batched, malformed, opening
from phrasense.errors import error_at
from phrasense.files.streams import lines
from phrasense.run.config.corpus import Reading

MAX_SENTENCE_LINES = 100_000
_MAX_HEAD_DIGITS = 4
_ABOUT = "meta::"
_NOT_UD = (
    "the tags or relations are not those of Universal Dependencies 2; convert them, or put _ in "
    "the HEAD column to have the sentences parsed"
)


def read(path: Path, settings: Reading) -> Iterator[pa.Table]:
    return batched(_sentences(path, settings))


def _sentences(path: Path, settings: Reading) -> Iterator[Sentence]:
    document = 0
    name: str | None = None  # of a document whose first sentence is still to come
    about: dict[str, str] = {}
    text = ""
    rows: list[tuple[int, str]] = []
    for number, line in lines(path, settings.encoding):
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            if key.strip().startswith("newdoc"):
                document, name, about = document + 1, value.strip(), {}
            elif key.strip().startswith(_ABOUT):
                about[key.strip().removeprefix(_ABOUT)] = value.strip()
            elif key.strip() == "text":
                text = value.strip()
        elif line.strip():
            if name is not None:
                yield opening(number, document, name, about)
                name = None
            rows.append((number, line))
            if len(rows) > MAX_SENTENCE_LINES:
                raise error_at(
                    path,
                    rows[0][0],
                    f"the sentence has over {MAX_SENTENCE_LINES:,} lines. "
                    "CoNLL-U needs a blank line after each sentence.",
                )
        elif rows:
            yield _sentence(rows, document, text)
            rows, text = [], ""
    if rows:
        yield _sentence(rows, document, text)


def _sentence(rows: list[tuple[int, str]], document: int, text: str) -> Sentence:
    words: list[list[str]] = []
    for number, line in rows:
        cells = line.rstrip().split("\t")
        if len(cells) != 10:
            return malformed(number, f"{len(cells)} tab-separated columns, where CoNLL-U has 10")
        if "-" in cells[0] or "." in cells[0]:  # ranges and empty nodes are not in the tree
            continue
        if cells[0] != str(len(words) + 1):
            return malformed(number, "the tokens are not numbered 1, 2, 3 and so on")
        words.append(cells)
    if not words:
        return malformed(rows[0][0], "no tokens")
    _, forms, lemmas, tags, _, _, heads, relations, _, _ = map(list, zip(*words, strict=True))
    lemmas = [form if lemma == "_" else lemma for form, lemma in zip(forms, lemmas, strict=True)]
    tagged = Sentence(
        rows[0][0], document, text or " ".join(forms), forms, lemmas, tags, scheme="ud"
    )
    # A tree is of no use without UPOS, so such a sentence is parsed like an unparsed one.
    if set(heads) == {"_"} or set(tags) == {"_"} or set(relations) == {"_"}:
        return tagged
    if not all(head.isdecimal() and len(head) <= _MAX_HEAD_DIGITS for head in heads):
        return malformed(rows[0][0], "a head is not a token's number")
    if not (scheme := scheme_of(tags, relations)):
        return malformed(rows[0][0], _NOT_UD)
    if scheme == "ud":
        relations = [relation.replace("ROOT", "root") for relation in relations]
    return tagged._replace(head=list(map(int, heads)), relation=relations, scheme=scheme)
