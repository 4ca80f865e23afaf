"""Turn RoBERTa's published weights into one ONNX network for each layer, with 8-bit weights."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from safetensors import safe_open

_HEADS = 12
# RoBERTa's positions start at 2.
_FIRST_POSITION = 2
# These two dimensions of its states are about eight times the size of the others, which would
# leave the others few of the 256 steps. They are shrunk, and their weights enlarged to match.
_OUTLIERS, _OUTLIER_SIZE = [77, 588], 8
# With larger weights, sums overflow on processors that lack the VNNI instructions.
_LARGEST_WEIGHT = 64
_RUNTIME = "com.microsoft"  # ONNX Runtime's own operators


def write_layers(weights: str, folder: Path) -> None:
    """Layer 0 adds positions to the tokens' vectors, which are stored to be mapped into memory."""
    with safe_open(weights, "np") as file:
        tokens = file.get_tensor("roberta.embeddings.word_embeddings.weight")
        np.save(folder / "tokens.npy", tokens.astype(np.float16))
        graph = _Graph(file, "roberta.embeddings.")
        graph.save(_embeddings(graph), folder / "layer-0.onnx")
        for number in range(sum("intermediate.dense.bias" in name for name in file.keys())):  # noqa: SIM118
            graph = _Graph(file, f"roberta.encoder.layer.{number}.")
            graph.save(_transformer_layer(graph), folder / f"layer-{number + 1}.onnx")


class _Graph:
    """A network under construction, whose input is `states` and whose weights have `prefix`."""

    def __init__(self, file: Any, prefix: str) -> None:
        self.weight = lambda name: file.get_tensor(prefix + name)
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def node(self, operator: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def dense(self, states: str, name: str, shrunk_by: np.ndarray | float = 1) -> str:
        """The product is taken in integers, with a scale for each output and one for `states`."""
        weights = self.weight(f"{name}.weight") * shrunk_by
        scales = np.abs(weights).max(axis=1) / _LARGEST_WEIGHT
        rounded = np.rint(weights.T / scales).astype(np.int8)
        bias = self.weight(f"{name}.bias")
        return self.node(
            "DynamicQuantizeMatMul", states, rounded, scales, "", bias, domain=_RUNTIME
        )

    def normalised_sum(self, first: str, second: str, name: str) -> str:
        scale, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        total = self.node("Sum", first, second)  # An Add would be fused into a slower operator.
        return self.node("LayerNormalization", total, scale, bias, epsilon=1e-5)

    def save(self, output: str, path: Path) -> None:
        states, result = (
            [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, "token", "width"])]
            for name in ("states", output)
        )
        graph = helper.make_graph(self._nodes, path.stem, states, result, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        onnx.save(helper.make_model(graph, ir_version=8, opset_imports=versions), path)

    def _constant(self, values: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(values, f"constant{len(self._constants)}"))
        return self._constants[-1].name


def _embeddings(graph: _Graph) -> str:
    positions = graph.weight("position_embeddings.weight")[_FIRST_POSITION:]
    positions = positions + graph.weight("token_type_embeddings.weight")[0]
    length = graph.node("Shape", "states", start=1, end=2)
    used = graph.node("Slice", positions, np.zeros(1, np.int64), length)
    return graph.normalised_sum("states", used, "LayerNorm")


def _transformer_layer(graph: _Graph) -> str:
    sizes = np.ones_like(graph.weight("output.dense.bias"))
    sizes[_OUTLIERS] = _OUTLIER_SIZE
    shrunk = graph.node("Div", "states", sizes)
    parts = [graph.dense(shrunk, f"attention.self.{n}", sizes) for n in ("query", "key", "value")]
    attended = graph.node("MultiHeadAttention", *parts, num_heads=_HEADS, domain=_RUNTIME)
    attended = graph.dense(attended, "attention.output.dense")
    middle = graph.normalised_sum(attended, "states", "attention.output.LayerNorm")
    wide = graph.dense(graph.node("Div", middle, sizes), "intermediate.dense", sizes)
    wide = graph.node("Gelu", wide, domain=_RUNTIME)
    # A few tokens have huge values here, so each token is scaled by its own largest.
    largest = graph.node("ReduceMax", wide, axes=[-1])
    narrow = graph.dense(graph.node("Div", wide, largest), "output.dense")
    bias = graph.weight("output.dense.bias")
    narrow = graph.node("Add", graph.node("Mul", graph.node("Sub", narrow, bias), largest), bias)
    return graph.normalised_sum(narrow, middle, "output.LayerNorm")
