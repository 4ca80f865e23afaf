"""Load the configured parser, and parse tokens with it."""

import importlib
import re
import sys
from collections.abc import Sequence
from functools import cache
from importlib.metadata import entry_points

import pyarrow as pa

from phrasense.corpus.conversion import to_universal
from phrasense.corpus.parsers.base import Annotation, ParserBackend
from phrasense.corpus.parsers.spacy_parser import DEFAULT_MODEL, SpacyParser
from phrasense.english.syntax import Tree
from phrasense.run.config.parser import Parser

MAX_TOKEN_CHARACTERS = 100
_ODD_APOSTROPHE = re.compile(r"[´`‘ʼ](?=\w)")


@cache
def load_parser(settings: Parser) -> ParserBackend:
    if settings.name == "spacy":
        return SpacyParser(settings)
    from phrasense.corpus.parsers.stanza_parser import StanzaParser

    return StanzaParser(settings)


def is_default(settings: Parser) -> bool:
    return (settings.name, settings.device) == ("spacy", "cpu") and settings.model in (
        None,
        DEFAULT_MODEL,
    )


def keep_torch_from_spacy(settings: Parser) -> None:
    """For a process of our own: the default parser doesn't need PyTorch.

    spaCy imports it wherever it is installed, which takes seconds. Its plugins may rely on that.
    """
    has_plugins = entry_points(group="spacy_factories").names - {"phrasense"}
    if is_default(settings) and "torch" not in sys.modules and not has_plugins:
        sys.modules["torch"] = None  # type: ignore[assignment]
        importlib.import_module("thinc.compat")
        del sys.modules["torch"]


def annotations_of(sentences: Sequence[list[str]], parser: ParserBackend) -> list[Annotation]:
    """A parser's memory grows with its longest token, and an empty one crashes spaCy."""
    return parser.parse(
        [
            [_ODD_APOSTROPHE.sub("'", token[:MAX_TOKEN_CHARACTERS]) or "_" for token in tokens]
            for tokens in sentences
        ]
    )


def trees_of(sentences: Sequence[list[str]], settings: Parser) -> list[Tree]:
    """For sentences that belong to no corpus. Nothing is stored."""
    if not sentences:
        return []
    parser, distinct = load_parser(settings), sorted(dict.fromkeys(map(tuple, sentences)), key=len)
    forms = list(map(list, distinct))
    parses = pa.Table.from_pylist(
        [
            {"id": "", "form": form, "scheme": parser.scheme, **annotation}
            for form, annotation in zip(forms, annotations_of(forms, parser), strict=True)
        ]
    )
    trees = dict(zip(distinct, to_universal(parses).to_pylist(), strict=True))
    return [trees[tuple(tokens)] for tokens in sentences]
