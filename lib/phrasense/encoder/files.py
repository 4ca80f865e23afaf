"""MiniLM's files: downloaded once into the cache, and cut into one network for each layer."""

import shutil
from functools import cache
from itertools import pairwise
from pathlib import Path

from phrasense.errors import PhrasenseError, say_once
from phrasense.files.downloads import cached, scratch_folder
from phrasense.files.locations import MINILM, cache_folder

# The shipped weights were fitted on this revision's vectors.
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
DEPTH = 6
_FOLDER = "encoders/all-MiniLM-L6-v2"
# The export gives out only the last of these, which are the embeddings and each layer's result.
_STATES = (
    "/embeddings/LayerNorm/Add_1_output_0",
    *(f"/encoder/layer.{n}/output/LayerNorm/Add_1_output_0" for n in range(DEPTH - 1)),
    "last_hidden_state",
)


class DownloadFailed(PhrasenseError):
    """MiniLM is not in the cache and can't be fetched. Callers may go on without it."""


def minilm_folder() -> Path:
    """Downloads the model if need be. Once it is in the cache, no network is used."""
    return cached(cache_folder() / _FOLDER, _fetch)


@cache
def has_minilm() -> bool:
    """Downloads the default encoder if need be, and says so if that fails."""
    try:
        minilm_folder()
    except DownloadFailed as problem:
        say_once(f"{problem} Until then, answers are made without it, and are less accurate.")
        return False
    return True


def is_downloaded() -> bool:
    return (cache_folder() / _FOLDER).is_dir()


def layer_file(folder: Path, number: int) -> Path:
    return folder / f"layer-{number}.onnx"


def _fetch(target: Path) -> None:
    from huggingface_hub import hf_hub_download

    with scratch_folder() as scratch:
        try:
            network, tokenizer = (
                hf_hub_download(MINILM, name, revision=REVISION, cache_dir=scratch)
                for name in ("onnx/model_quantized.onnx", "tokenizer.json")
            )
        except Exception as error:  # The hub's client passes on the errors of its HTTP library.
            raise DownloadFailed(
                f"The encoder {MINILM} can't be downloaded ({type(error).__name__}). Try again "
                f"with a network, or copy {target} from a machine that has it."
            ) from error
        (folder := scratch / "layers").mkdir()
        shutil.copyfile(tokenizer, folder / "tokenizer.json")
        _cut_into_layers(network, folder)
        folder.rename(target)


def _cut_into_layers(network: str, folder: Path) -> None:
    import onnx

    extractor = onnx.utils.Extractor(onnx.load(network))
    cuts = [(["input_ids", "token_type_ids"], _STATES[0])]
    cuts += [([below, "attention_mask"], above) for below, above in pairwise(_STATES)]
    for number, (inputs, output) in enumerate(cuts):
        onnx.save(extractor.extract_model(inputs, [output]), layer_file(folder, number))
