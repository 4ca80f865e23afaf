import zlib

import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from phrasense.phrases.pairs import Pair
from phrasense.study.attributes.calibration import Calibration
from phrasense.study.attributes.evaluation.confidence import calibration_error, confidence_scores
from phrasense.study.attributes.evidence import embeddings
from phrasense.study.attributes.models.encoder import EncoderModel, Ridge, Settings
from phrasense.study.attributes.training import folds, pairs_of

NAMES = ["DURATION", "LENGTH", "TASTE"]
ATTRIBUTES = [
    {"name": "DURATION", "definition": "time"},
    {"name": "LENGTH", "definition": ""},
    {"name": "TASTE", "definition": "flavour"},
]
EVENTS, THINGS = ("flight trip walk talk nap".split(), "hair rope tail stick leg".split())  # noqa: SIM905
# The planted encoder knows only that these go together.
KINDS = dict.fromkeys(EVENTS, "event") | dict.fromkeys(THINGS, "thing") | {"spicy": "flavour"}
TRAINING = [
    {"adjective": adjective, "noun": noun, "attributes": [name], "split": "development"}
    for adjective in ("short", "long")
    for name, nouns in (("DURATION", EVENTS), ("LENGTH", THINGS))
    for noun in nouns[1:]
]


def planted_encoder(texts, model):
    def vector(text):
        words = text.replace(":", "").split()
        parts = words + [KINDS[word] for word in words if word in KINDS]
        total = sum(np.random.default_rng(zlib.crc32(p.encode())).normal(size=400) for p in parts)
        return total / np.linalg.norm(total)

    return np.array(list(map(vector, texts)), np.float32)


@pytest.fixture
def vectors(monkeypatch):
    monkeypatch.setattr(embeddings, "encode", planted_encoder)
    table = embeddings.embedding_table(ATTRIBUTES, pairs_of(TRAINING), "planted")
    return embeddings.Embeddings(table, "planted")


def answers(model, *phrases):
    scores = model([Pair(*phrase.split()) for phrase in phrases])
    return [NAMES[column] for column in scores.phrase.argmax(axis=1)]


def test_zero_shot_reads_the_definition(vectors):
    assert answers(EncoderModel(Settings(), vectors, None, ATTRIBUTES, []), "spicy soup") == [
        "TASTE"
    ]


def test_training_carries_over_to_new_nouns_and_keeps_untrained_attributes(vectors):
    model = EncoderModel(Settings(), vectors, None, ATTRIBUTES, TRAINING)
    assert answers(model, "short flight", "short hair", "spicy soup") == NAMES


def test_left_out_predictions_are_those_of_fitting_again():
    points, targets = np.random.default_rng(0).normal(size=(2, 9, 3))
    left_out = Ridge(points @ points.T, targets, 0.4).left_out
    for item in range(9):
        peer = KernelRidge(alpha=0.4).fit(np.delete(points, item, 0), np.delete(targets, item, 0))
        np.testing.assert_allclose(left_out[item], peer.predict(points[[item]])[0])


def test_every_phrase_is_held_out_once_and_test_phrases_never_train():
    phrases = TRAINING + [{"adjective": "short", "noun": "hair", "split": "test"}]
    development = set(range(len(TRAINING)))
    assert sorted(row for _, held in folds(phrases) for row in held) == list(range(len(phrases)))
    for training, held_out in folds(phrases):
        assert set(training) == development - set(held_out)


def overconfident(number):
    """Predictions that are right with the square of the share that they claim."""
    rng = np.random.default_rng(0)
    return [
        {"adjective": str(row), "noun": "", "split": "development", "share": share}
        | {"ranking": ["A"], "attributes": ["A" if rng.random() < share**2 else "B"]}
        for row, share in enumerate(rng.uniform(0.1, 0.95, number))
    ]


def test_calibration_finds_the_true_chance():
    shares = np.array([0, 0.3, 0.6, 0.9])
    confidence = Calibration.fit(overconfident(3_000)).confidence(shares)
    np.testing.assert_allclose(confidence, shares**2, atol=0.04)


def test_abstaining_raises_accuracy():
    rows = confidence_scores(overconfident(2_000), "development")
    scores = {row["metric"]: row["value"] for row in rows}
    assert scores["calibration_error"] < 0.03
    # Shares from √½ to 0.95 are confident, and their mean square is 0.69.
    assert scores["confident_share"] == pytest.approx(0.29, abs=0.04)
    assert scores["confident_top1"] == pytest.approx(0.69, abs=0.05)


def test_calibration_error_of_a_worked_example():
    error = calibration_error(np.array([0.9, 1.0, 0.2, 0.2]), np.array([True, False, True, False]))
    assert error == pytest.approx((0.9 + 0.6) / 4)
