"""The default encoder, against the network that it was exported from."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phrasense.encoder import encode, files, minilm
from phrasense.phrases.uses import Use

TEXTS = ["A man is eating food.", "Someone has a meal.", "The bank raised its rates.", "", "☃"]


def test_it_agrees_with_the_original_in_the_last_layer_and_an_inner_one():
    original = pytest.importorskip("sentence_transformers").SentenceTransformer(
        "sentence-transformers/all-MiniLM-L6-v2", device="cpu"
    )
    expected = original.encode(TEXTS, normalize_embeddings=True)
    assert (encode(TEXTS) * expected).sum(axis=1).min() > 0.96
    text = "she had very cold feet that night"
    batch = original.tokenizer(text, return_tensors="pt")
    layers = original[0].auto_model.eval()(**batch, output_hidden_states=True).hidden_states
    means = np.array([layer[0, 4:6].mean(dim=0).detach().numpy() for layer in layers])
    found = minilm.span_vectors([Use(text, 13, 22)], range(7))[0]
    cosines = found @ (means / np.linalg.norm(means, axis=1, keepdims=True)).T
    assert cosines.diagonal().min() > 0.96
    assert cosines.argmax(axis=1).tolist() == list(range(7))


@settings(max_examples=20)
@given(st.lists(st.sampled_from(TEXTS) | st.text(max_size=40), min_size=1, max_size=5))
def test_no_vector_depends_on_the_other_texts(texts):
    assert np.array_equal(encode(texts), np.vstack([encode([text]) for text in texts]))


def test_threads_change_no_vector(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    expected = encode(TEXTS)
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    assert np.array_equal(encode(TEXTS), expected)


def test_a_span_is_read_in_its_window_however_long_the_text():
    near, far = "the river " * 20, "money " * 100_000
    spans = [Use.between(near, "bank", near), Use.between(far + near, "bank", near + far)]
    spans.append(Use.between(far, "bank", far))
    river, same, money = minilm.span_vectors(spans, [4])[:, 0]
    assert np.array_equal(river, same)
    assert river @ money < 0.9


def test_nothing_to_encode_gives_a_matrix_of_the_right_width():
    assert encode([]).shape == (0, 384)
    assert minilm.span_vectors([], [2, 4]).shape == (0, 2, 384)


def test_a_failed_download_names_the_fix_and_leaves_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("PHRASENSE_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(files.DownloadFailed, match="with a network"):
        files.MINILM.folder()
    assert not list(tmp_path.rglob("all-MiniLM*"))
