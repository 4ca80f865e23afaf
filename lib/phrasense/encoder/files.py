"""The pretrained networks' files: downloaded once into the cache, and cut into layers."""

import shutil
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from phrasense.errors import PhrasenseError
from phrasense.files import locations
from phrasense.files.downloads import cached, scratch_folder

DEPTH = 6
# MiniLM's export gives out only the last of these: the embeddings and each layer's result.
_STATES = (
    "/embeddings/LayerNorm/Add_1_output_0",
    *(f"/encoder/layer.{n}/output/LayerNorm/Add_1_output_0" for n in range(DEPTH - 1)),
    "last_hidden_state",
)


class DownloadFailed(PhrasenseError):
    """A network is not in the cache and can't be fetched."""


class Network(NamedTuple):
    """A model on the Hugging Face Hub. The shipped weights were fitted on this `revision`."""

    name: str
    revision: str
    weights: str
    megabytes: int
    write_layers: Callable[[str, Path], None]

    @property
    def place(self) -> Path:
        return locations.cache_folder() / "encoders" / self.name.partition("/")[2]

    def folder(self) -> Path:
        """Downloads the network if need be. Once it is in the cache, nothing is fetched."""
        return cached(self.place, self._fetch, f"the encoder {self.name} ({self.megabytes} MB)")

    def _fetch(self, target: Path) -> None:
        from huggingface_hub import hf_hub_download

        with scratch_folder() as scratch:
            try:
                tokenizer, weights = (
                    hf_hub_download(self.name, name, revision=self.revision, cache_dir=scratch)
                    for name in ("tokenizer.json", self.weights)
                )
            except Exception as error:  # The hub's client passes on its HTTP library's errors.
                raise DownloadFailed(
                    f"The encoder {self.name} can't be downloaded ({type(error).__name__}). Try "
                    f"again with a network, or copy {target} from a machine that has it. All "
                    "commands but `opinions` can answer without an encoder, far less accurately: "
                    "write `encoder: {model: none}` in this folder's config.yaml."
                ) from error
            (folder := scratch / "layers").mkdir()
            shutil.copyfile(tokenizer, folder / "tokenizer.json")
            self.write_layers(weights, folder)
            folder.rename(target)


def layer_file(folder: Path, number: int) -> Path:
    return folder / f"layer-{number}.onnx"


def _write_minilm(network: str, folder: Path) -> None:
    import onnx

    extractor = onnx.utils.Extractor(onnx.load(network))
    cuts = [(["input_ids", "token_type_ids"], _STATES[0])]
    cuts += [([below, "attention_mask"], above) for below, above in pairwise(_STATES)]
    for number, (inputs, output) in enumerate(cuts):
        onnx.save(extractor.extract_model(inputs, [output]), layer_file(folder, number))


def _write_roberta(weights: str, folder: Path) -> None:
    from phrasense.encoder.roberta_layers import write_layers

    write_layers(weights, folder)


MINILM = Network(
    locations.MINILM,
    "751bff37182d3f1213fa05d7196b954e230abad9",
    "onnx/model_quantized.onnx",
    24,
    _write_minilm,
)
ROBERTA = Network(
    "FacebookAI/roberta-base",
    "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "model.safetensors",
    500,
    _write_roberta,
)
