"""spaCy, on tokens that are already split."""

import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from phrasense.corpus.parsers.base import Annotation
from phrasense.corpus.parsers.spacy_rules import RULE_STEPS, RememberedRules, lemmas_and_tags
from phrasense.errors import PhrasenseError
from phrasense.files.downloads import spacy_model
from phrasense.run.config.parser import Parser

DEFAULT_MODEL = "en_core_web_sm"
_BATCH_TOKENS = 3_000
_UNUSED = ["ner", "senter", "tokenizer"]
# The tokens are given, and spaCy's own tokeniser takes most of the time of loading a model.
_NO_TOKENISER = {"nlp": {"tokenizer": {"@tokenizers": "phrasense.spaces"}}}


class SpacyParser:
    scheme = "clear"

    def __init__(self, settings: Parser) -> None:
        import spacy
        from spacy.tokenizer import Tokenizer
        from thinc.api import NumpyOps, set_current_ops

        # NumPy's matrix products are faster than those of BLIS, spaCy's default.
        set_current_ops(NumpyOps(use_blis=False))
        spacy.registry.tokenizers("phrasense.spaces", func=lambda: lambda nlp: Tokenizer(nlp.vocab))
        name = settings.model or DEFAULT_MODEL
        if settings.device == "gpu" and not spacy.prefer_gpu():
            raise PhrasenseError("spaCy finds no GPU. Install CuPy, or set parser.device to cpu.")
        try:
            _check_requirements(name, model := spacy_model(name))
            self._pipeline = spacy.load(model, exclude=_UNUSED, config=_NO_TOKENISER)
        except (OSError, ValueError) as error:
            raise PhrasenseError(f"parser.model: spaCy can't load {name}: {error}") from error
        if not self._pipeline.has_pipe("parser"):
            raise PhrasenseError(f"parser.model: {name} has no parser. Try {DEFAULT_MODEL}.")
        self._rules = RememberedRules(self._pipeline) if name == DEFAULT_MODEL else None
        meta = self._pipeline.meta
        self.version = f"spaCy {spacy.about.__version__}, {meta['name']} {meta['version']}"

    def parse(self, sentences: Sequence[list[str]]) -> list[Annotation]:
        from spacy.tokens import Doc

        vocabulary = self._pipeline.vocab
        documents = (
            Doc(vocabulary, words=words, sent_starts=[True] + [False] * (len(words) - 1))
            for words in sentences
        )
        batch_size = max(1, _BATCH_TOKENS // max(map(len, sentences), default=1))
        skipped = RULE_STEPS if self._rules else ()
        parsed = list(self._pipeline.pipe(documents, batch_size=batch_size, disable=skipped))
        words = self._rules(parsed) if self._rules else map(lemmas_and_tags, parsed)
        return [
            {
                "lemma": [lemma for lemma, _ in pairs],
                "tag": [tag for _, tag in pairs],
                "head": _heads(document),
                "relation": [token.dep_ for token in document],
            }
            for document, pairs in zip(parsed, words, strict=True)
        ]


def _check_requirements(name: str, model: Path | str) -> None:
    """A model in a folder comes without the packages that it needs, as en_core_web_trf does."""
    from spacy.util import get_model_meta, is_package

    needed = get_model_meta(model).get("requirements", ()) if isinstance(model, Path) else ()
    if missing := [each for each in needed if not is_package(re.split(r"[^\w.-]", each)[0])]:
        raise PhrasenseError(
            f"parser.model: {name} needs more packages. Run: pip install {shlex.join(missing)}"
        )


def _heads(document: Any) -> list[int]:
    distances = document.to_array("HEAD").view("int64").tolist()
    return [distance and place + distance for place, distance in enumerate(distances, 1)]
