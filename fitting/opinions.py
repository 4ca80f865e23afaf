"""Fit the opinion tagger, and write resources/opinions/tagger.onnx. Needs PyTorch.

    python -m fitting.opinions opinion-spans-dmaste.tsv polarity-dynasent.tsv

The first table has `text`, and as `opinions` a JSON list of [opinion's start, end, target's start,
end, polarity]. The second has `sentence` and `polarity`.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx
import torch
from torch import nn
from torch.nn import functional
from tqdm import tqdm

from fitting.opinion_examples import Example, chosen_examples
from phrasense.encoder.roberta import WIDTH
from phrasense.opinions.tagger import NETWORK, POLARITIES, word_vectors

PASSES = 5
_HIDDEN, _LINK, _REACH = 160, 32, 12
_BATCH_WORDS = 500
_LEARNING_RATE = 3e-3
# How much the polarity of a word that is in no opinion counts. It takes the nearest opinion's.
_BYSTANDER = 0.3


class Tagger(nn.Module):
    def __init__(self, sample: np.ndarray) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(sample.mean(axis=0)))
        self.register_buffer("spread", torch.tensor(sample.std(axis=0)))
        self.narrow = nn.Sequential(nn.Linear(WIDTH, _HIDDEN), nn.GELU(), nn.Dropout(0.25))
        self.context = nn.LSTM(
            _HIDDEN, _HIDDEN // 2, 2, batch_first=True, bidirectional=True, dropout=0.2
        )
        self.heads = nn.Sequential(nn.Dropout(0.2), nn.Linear(_HIDDEN, 5 + 2 * _LINK))
        self.by_distance = nn.Parameter(torch.zeros(2 * _REACH + 1))

    def forward(self, words: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """The logits of phrasense.opinions.tagger.Tags, for sentences of one length."""
        narrow = self.narrow((words - self.mean) / self.spread)
        outputs = self.heads(self.context(narrow)[0] + narrow / 4)
        opinion, polarity, is_target, asks, offers = outputs.split([1, 3, 1, _LINK, _LINK], dim=-1)
        places = torch.arange(words.shape[1])
        distances = (places - places[:, None]).clamp(-_REACH, _REACH) + _REACH
        links = (asks @ offers.transpose(1, 2)) / _LINK**0.5 + self.by_distance[distances]
        return opinion[..., 0], polarity, links + is_target.transpose(1, 2) - 3


class Truth(NamedTuple):
    """What a sentence should get. Polarities are weights; `overall` is -1 where spans are known."""

    words: np.ndarray
    opinion: np.ndarray
    polarity: np.ndarray
    target: np.ndarray
    overall: int


def truth_of(example: Example, words: np.ndarray) -> Truth:
    size = len(words)
    opinion, polarity, target = (np.zeros(s, np.float32) for s in (size, (size, 3), (size, size)))
    for own, about, name in example.opinions:
        opinion[own], target[np.ix_(own, about)] = 1, 1
        polarity[own, POLARITIES.index(name)] = 1 / len(own)
    if len(inside := np.flatnonzero(opinion)):
        for at in np.flatnonzero(opinion == 0):
            speakers = np.flatnonzero(target[:, at]) if target[:, at].any() else inside
            nearest = speakers[np.abs(speakers - at).argmin()]
            polarity[at, polarity[nearest].argmax()] = _BYSTANDER / (
                1 if target[:, at].any() else size
            )
    overall = POLARITIES.index(example.overall) if example.overall else -1
    return Truth(words.astype(np.float16), opinion, polarity, target, overall)


def loss_of(tagger: Tagger, batch: Sequence[Truth]) -> torch.Tensor:
    words, is_opinion, weights, is_target, overall = (
        torch.tensor(np.array(each)) for each in zip(*batch, strict=True)
    )
    words = words.float()
    kept = torch.rand(*words.shape[:2], 1) > 0.03
    opinion, polarity, target = tagger(torch.where(kept, words, tagger.mean))
    binary = functional.binary_cross_entropy_with_logits
    has_spans = overall < 0
    total = 0.3 * binary(opinion[has_spans], is_opinion[has_spans], reduction="sum")
    total -= (weights * polarity.log_softmax(-1)).sum()
    links = binary(target, is_target, reduction="none").sum(-1)
    total += 0.3 * (links * is_opinion).sum()
    # A sentence with only a polarity of its own has an opinion somewhere, unless it is neutral.
    is_polar = ~has_spans & (overall != POLARITIES.index("neutral"))
    total += binary(opinion.amax(1)[~has_spans], is_polar[~has_spans].float(), reduction="sum")
    pooled = (opinion.softmax(1)[..., None] * polarity).sum(1)
    total += functional.cross_entropy(pooled[is_polar], overall[is_polar], reduction="sum")
    return total / _BATCH_WORDS


def fit(truths: Sequence[Truth], passes: int = PASSES) -> Tagger:
    torch.manual_seed(0)
    chance = random.Random(0)
    sample = np.concatenate([each.words for each in chance.sample(truths, 2_000)])
    tagger = Tagger(sample.astype(np.float32))
    batches = [batch for _ in range(passes) for batch in _batches(truths, chance)]
    optimiser = torch.optim.AdamW(tagger.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _LEARNING_RATE, len(batches), pct_start=0.1, cycle_momentum=False
    )
    for batch in tqdm(batches, mininterval=20):
        optimiser.zero_grad()
        loss_of(tagger, batch).backward()
        nn.utils.clip_grad_norm_(tagger.parameters(), 1)
        optimiser.step()
        schedule.step()
    return tagger.eval()


def _batches(truths: Sequence[Truth], chance: random.Random) -> list[list[Truth]]:
    """Sentences of one length go together, so that none needs padding."""
    by_length: dict[int, list[Truth]] = {}
    for truth in chance.sample(truths, len(truths)):
        by_length.setdefault(len(truth.words), []).append(truth)
    batches = []
    for length, same in by_length.items():
        parts = -(-len(same) * length // _BATCH_WORDS)
        batches += [same[part::parts] for part in range(parts)]
    return chance.sample(batches, len(batches))


def save(tagger: Tagger, path: Path) -> None:
    """The weights are stored in 16 bits, and widened when the network is loaded."""
    example, axes = (torch.zeros(1, 5, WIDTH),), {"words": {1: "length"}}
    torch.onnx.export(
        tagger,
        example,
        path,
        input_names=["words"],
        dynamic_axes=axes,
        dynamo=False,
        opset_version=17,
    )
    model = onnx.load(path)
    for weights in model.graph.initializer:
        if weights.data_type == onnx.TensorProto.FLOAT:
            name, values = weights.name, onnx.numpy_helper.to_array(weights)
            weights.CopyFrom(
                onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half")
            )
            cast = onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, cast)
    onnx.save(model, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dmaste", type=Path)
    parser.add_argument("dynasent", type=Path)
    args = parser.parse_args()
    examples = chosen_examples(args.dmaste, args.dynasent)
    save(fit([truth_of(each, word_vectors(each.passage)) for each in examples]), NETWORK)


if __name__ == "__main__":
    main()
