"""Stanza, on tokens that are already split. It needs the `stanza` extra."""

import importlib.util
from collections.abc import Sequence
from pathlib import Path

from phrasense.corpus.parsers.base import Annotation
from phrasense.errors import PhrasenseError
from phrasense.files.downloads import stanza_models
from phrasense.run.config.parser import Parser

PROCESSORS = "tokenize,pos,lemma,depparse"
# On a CPU, larger batches take much more memory for little speed. A GPU keeps Stanza's own size.
BATCH_TOKENS = 1_000
_GPU_BATCH_TOKENS = 5_000


def model_folder(settings: Parser) -> Path:
    if not importlib.util.find_spec("stanza"):
        raise PhrasenseError(
            "Stanza is not installed. Run PHRASENSE_EXTRAS=stanza ./run, or pip install stanza, "
            "or set parser.name to spacy."
        )
    return stanza_models(settings.model, PROCESSORS)


class StanzaParser:
    scheme = "ud"

    def __init__(self, settings: Parser) -> None:
        folder = model_folder(settings)
        import stanza
        import torch

        # Snakemake sets OMP_NUM_THREADS to the job's threads, which binds the pool within
        # operations. This is the other pool.
        if torch.get_num_interop_threads() > 1:
            torch.set_num_interop_threads(1)
        if settings.device == "gpu" and not torch.cuda.is_available():
            raise PhrasenseError(
                "PyTorch finds no GPU. Install its CUDA build, or set parser.device to cpu."
            )
        batch = _GPU_BATCH_TOKENS if settings.device == "gpu" else BATCH_TOKENS
        try:
            self._pipeline = stanza.Pipeline(
                "en",
                dir=str(folder),
                processors=PROCESSORS,
                tokenize_pretokenized=True,
                # The first counts sentences, and is never reached before the second.
                pos_batch_size=batch,
                pos_batch_maximum_tokens=batch,
                depparse_batch_size=batch,
                depparse_min_length_to_batch_separately=batch,
                download_method=None,
                use_gpu=settings.device == "gpu",
                logging_level="WARNING",
            )
        except (OSError, ValueError, KeyError) as error:
            raise PhrasenseError(
                f"parser.model: {folder} lacks English models for {PROCESSORS}: {error}"
            ) from error
        self.version = f"Stanza {stanza.__version__}"

    def parse(self, sentences: Sequence[list[str]]) -> list[Annotation]:
        if not sentences:
            return []
        return [
            {
                "lemma": [word.lemma or word.text for word in sentence.words],
                "tag": [word.upos for word in sentence.words],
                "head": [word.head for word in sentence.words],
                "relation": [word.deprel for word in sentence.words],
            }
            for sentence in self._pipeline(list(sentences)).sentences
        ]
