"""Run a pretrained network with ONNX Runtime."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from phrasense.run.cores import usable_cores

Item = TypeVar("Item")
Result = TypeVar("Result")


@cache
def session(file: Path) -> Any:
    """It runs on the calling thread alone, so that its result is the same on any number of them."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # is read when the library is imported
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])


@cache
def tokenizer(folder: Path) -> Any:
    from tokenizers import Tokenizer

    found = Tokenizer.from_file(str(folder / "tokenizer.json"))
    found.no_padding()
    found.no_truncation()
    found.encode_special_tokens = True  # A text's own "<mask>" is text.
    return found


def each(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Map a function that encodes, on all usable cores. The threads share the weights."""
    threads = min(usable_cores(), len(items) - 1)
    if threads < 2:
        return list(map(function, items))
    first = function(items[0])  # loads the network, once
    with ThreadPoolExecutor(threads) as pool:
        return [first, *pool.map(function, items[1:])]
