import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from phrasense.encoder.heads import fit_logistic, logistic
from phrasense.encoder.learning import Corrections, vector_corrections
from phrasense.words.weighting import softmax

RNG = np.random.default_rng(0)
POINTS, COUNTS = RNG.normal(size=(200, 3)), RNG.uniform(0.5, 2, 200)
CLASSES = (POINTS @ RNG.normal(size=(3, 4)) + RNG.gumbel(size=(200, 4))).argmax(axis=1)
FIRST = CLASSES == 0


def peer(targets, counts=None):
    return LogisticRegression(C=0.5, fit_intercept=False, tol=1e-8).fit(POINTS, targets, counts)


def test_two_classes_and_several_are_as_in_scikit_learn():
    two = fit_logistic(POINTS, FIRST, 0.5, counts=COUNTS)
    np.testing.assert_allclose(two, peer(FIRST, COUNTS).coef_[0], atol=2e-3)
    several = fit_logistic(POINTS, np.eye(4)[CLASSES], 0.5, counts=COUNTS)
    np.testing.assert_allclose(several, peer(CLASSES, COUNTS).coef_.T, atol=2e-3)


def test_classes_may_share_their_weights():
    inputs, targets = np.stack([POINTS, 0 * POINTS], axis=1), np.c_[FIRST, ~FIRST]
    np.testing.assert_allclose(fit_logistic(inputs, targets, 0.5), peer(FIRST).coef_[0], atol=2e-3)


@pytest.mark.parametrize("targets", [FIRST, np.eye(4, dtype=bool)[CLASSES]])
def test_corrections_with_a_linear_kernel_are_a_regression(targets):
    corrections = Corrections(range(200), POINTS @ POINTS.T / 2, np.zeros(targets.shape), targets)
    new = RNG.normal(size=(5, 3))
    shifts = corrections.shift(new @ POINTS.T / 2)
    if targets.ndim == 1:
        assert logistic(shifts) == pytest.approx(peer(FIRST).predict_proba(new)[:, 1], abs=0.01)
    else:
        assert softmax(shifts) == pytest.approx(peer(CLASSES).predict_proba(new), abs=0.01)
    assert np.array_equal(corrections.label(7), targets[7]) and corrections.label(200) is None


def test_a_class_without_labels_keeps_its_logit():
    targets = np.array([[True, False, False]])
    shift = Corrections(["a"], np.ones((1, 1)), np.zeros((1, 3)), targets).shift(np.ones(1))
    assert shift[0] > 0 and not shift[1:].any()


def test_corrections_by_vectors_are_those_by_their_covariance():
    logits, new = POINTS[:, 0], np.eye(3)
    by_kernel = Corrections(range(200), POINTS @ POINTS.T / 2, logits, FIRST)
    by_vectors = vector_corrections(POINTS, 0.5, logits, FIRST)
    assert new @ by_vectors == pytest.approx(by_kernel.shift(new @ POINTS.T / 2), abs=0.01)
