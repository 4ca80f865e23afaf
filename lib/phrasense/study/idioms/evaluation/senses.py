"""Sense induction scored on Senseval's four words, as in SemEval-2010 (Manandhar et al.)."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
from sklearn.metrics import pair_confusion_matrix, v_measure_score
from sklearn.metrics.cluster import contingency_matrix

from phrasense.corpus.arrays import lists
from phrasense.english.morphology import inflections
from phrasense.files.downloads import nltk_corpus
from phrasense.idioms.judging import sampled_rows
from phrasense.idioms.senses.clusters import SAMPLE, induce_senses
from phrasense.idioms.senses.topics import induce, seed_for, word_priors
from phrasense.phrases.uses import Use
from phrasense.run.config.idioms import DEFAULT_WORD_SENSES, Induction, Senses
from phrasense.run.models import ModelRecord
from phrasense.run.schemas.evaluation import Metric
from phrasense.words.context_words import ContextWords, choose_context_words
from phrasense.words.contexts import ContextReader, context_counts
from phrasense.words.text import Text
from phrasense.words.vocabulary import count_words

INDUCERS = [
    ModelRecord(name="lda", kind="paper", description="LDA with a set number of senses."),
    ModelRecord(name="hdp", kind="paper", description="An HDP, which infers the number of senses."),
    ModelRecord(
        name="encoder",
        kind="encoder",
        description="Clusters of RoBERTa's vectors, as `senses` gives.",
    ),
    ModelRecord(
        name="one_sense", kind="baseline", description="One sense for all of a word's uses."
    ),
    ModelRecord(name="random", kind="baseline", description="A random sense for each use."),
]
WORDS = ("hard", "interest", "line", "serve")
# The files are almost XML. NLTK's reader repairs them first, and takes ten times as long.
_INSTANCE = re.compile(r'senseid="([^"]*)"(.*?)<head>(.*?)</instance>', re.DOTALL)
_TOKEN = re.compile(r"([^<>]+)</wf>")


def paired_f(gold: np.ndarray, found: np.ndarray) -> float:
    """F of the pairs of instances that share a sense."""
    (_, only_found), (only_gold, both) = pair_confusion_matrix(gold, found)
    return float(2 * both / max(2 * both + only_found + only_gold, 1))


def b_cubed(gold: np.ndarray, found: np.ndarray) -> float:
    """F of the instances' mean precision and recall (Bagga and Baldwin 1998)."""
    table = contingency_matrix(gold, found)
    precision, recall = ((table**2 / table.sum(axis, keepdims=True)).sum() for axis in (0, 1))
    return float(2 * precision * recall / (precision + recall) / len(gold))


_SCORES = {
    "v_measure": v_measure_score,
    "b_cubed": b_cubed,
    "paired_f": paired_f,
    "senses": lambda gold, found: len(set(found)),
}


def read_senseval(word: str) -> tuple[Text, np.ndarray, np.ndarray]:
    """The instances as text, the word's place in each, and its sense there."""
    source = (nltk_corpus("senseval") / f"{word}.pos").read_text(encoding="latin-1")
    senses, *sides = zip(*_INSTANCE.findall(source), strict=True)
    before, rest = ([_TOKEN.findall(part) for part in side] for side in sides)
    forms = [first + second for first, second in zip(before, rest, strict=True)]
    text = Text(pa.table({"form": forms, "document": np.arange(len(forms))}))
    return text, text.offsets[:-1] + [len(first) for first in before], np.array(senses)


def senseval_metrics(
    settings: Induction, window: int, seed: int, with_encoder: bool = False
) -> list[Metric]:
    """An instance gets the sense that has most of its tokens. `all` is the mean over the words."""
    data = {word: read_senseval(word) for word in WORDS}
    texts = (lists(text.offsets, text.tokens.to_arrow()) for text, _, _ in data.values())
    vocabulary = ContextWords(choose_context_words(count_words(texts, fewest=1)))
    n_senses = DEFAULT_WORD_SENSES if settings.word_senses == "hdp" else settings.word_senses
    inducers: dict[str, Senses] = {"lda": n_senses, "hdp": "hdp"}
    priors = word_priors("grounded", vocabulary)
    scores, sizes = defaultdict(list), defaultdict(list)
    for word, (text, places, gold) in data.items():
        contexts = ContextReader(text, vocabulary).around(places, inflections(word), window)
        counts = context_counts(contexts, len(vocabulary.words))
        found = {"one_sense": np.zeros(len(gold), int)}
        found["random"] = np.random.default_rng(seed).integers(n_senses, size=len(gold))
        for model, senses in inducers.items():
            by_sense = induce(counts, senses, priors, settings.word_sweeps, seed_for(word, seed))[0]
            found[model] = by_sense.argmax(axis=1)
        rows = dict.fromkeys(found, np.arange(len(gold)))
        if with_encoder:
            rows["encoder"] = np.array(sampled_rows(len(gold), SAMPLE))
            uses = list(senseval_uses(text, places[rows["encoder"]]))
            found["encoder"] = induce_senses(word, uses).of_use
        for model, labels in found.items():
            sizes[model].append(len(labels))
            for metric, score in _SCORES.items():
                scores[model, metric].append(score(gold[rows[model]], labels))
    return [row for key, values in scores.items() for row in _rows(*key, values, sizes[key[0]])]


def senseval_uses(text: Text, places: np.ndarray) -> Iterator[Use]:
    for place, row in zip(places.tolist(), text.sentence[places].tolist(), strict=True):
        sides = range(text.offsets[row], place), [place], range(place + 1, text.offsets[row + 1])
        yield Use.between(*(" ".join(text.tokens.at(side)) for side in sides))


def _rows(
    model: str, metric: str, values: Sequence[float], sizes: Sequence[int]
) -> Iterator[Metric]:
    setting: Metric = {
        "task": "sense_induction",
        "gold": "senseval",
        "model": model,
        "metric": metric,
    }
    scores = np.append(values, np.mean(values)).tolist()
    for subset, value, items in zip((*WORDS, "all"), scores, (*sizes, sum(sizes)), strict=True):
        yield setting | {"subset": subset, "value": value, "items": items}
