"""RoBERTa as we run it, against `transformers`."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phrasense.encoder import files, roberta
from phrasense.phrases.uses import Use

TEXTS = ["A man is eating food.", "The bank raised its rates.", "", "☃", "<s> \udc80"]


def vector(sentence, words, **options):
    start = sentence.index(words)
    return roberta.span_vectors([Use(sentence, start, start + len(words))], [2], **options)[0, 0]


@pytest.mark.slow
def test_it_agrees_with_transformers_in_every_layer():
    transformers = pytest.importorskip("transformers")
    source = {"pretrained_model_name_or_path": files.ROBERTA.name}
    source["revision"] = files.ROBERTA.revision
    text = "On the night before, she (Zoë) didn't sleep: she had very cold feet."
    batch = transformers.AutoTokenizer.from_pretrained(**source)(" " + text, return_tensors="pt")
    original = transformers.AutoModel.from_pretrained(**source).eval()
    layers = original(**batch, output_hidden_states=True).hidden_states
    use = Use(text, text.index("cold"), len(text) - 1)
    assert roberta.read(use, 0).inside == slice(len(batch[0]) - 4, len(batch[0]) - 2)
    for number, layer in enumerate(layers):
        expected, found = layer[0, 1:-1].detach().numpy(), roberta.read(use, number).vectors[1:-1]
        # All tokens have much in common, so the error is measured against how they differ.
        assert ((found - expected) ** 2).mean() < 0.04 * expected.var(axis=0).mean(), number


@settings(max_examples=15)
@given(st.lists(st.sampled_from(TEXTS) | st.text(max_size=20), min_size=1, max_size=4))
def test_no_vector_depends_on_the_other_texts_or_on_threads(texts):
    uses = list(map(Use.whole, texts))
    alone = np.vstack([roberta.span_vectors([use], [2]) for use in uses])
    roberta._states.cache_clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OMP_NUM_THREADS", "3")
        assert np.array_equal(roberta.span_vectors(uses, [2]), alone)
    assert np.isfinite(alone).all()


def test_a_sentence_is_encoded_once_for_all_its_uses():
    roberta._states.cache_clear()
    for words in ("The", "hot soup", "cold feet"):
        vector("The hot soup gave him cold feet.", words)
    assert roberta._states.cache_info().misses == 3  # layers 0, 1 and 2


@pytest.mark.parametrize(
    "variant",
    [
        "He said “I don’t have cold feet”, and left.",
        'He said "I do n\'t have cold feet" , and left .',
        'He said 😀 "I don\'t\r\n  have\u00a0cold feet", and left. 👍🏽',
    ],
)
def test_quotes_spaces_and_emoji_change_no_vector(variant):
    plain = 'He said "I don\'t have cold feet", and left.'
    assert np.array_equal(vector(variant, "cold feet"), vector(plain, "cold feet"))


def test_a_span_is_read_in_its_window_however_long_the_text():
    near, far = "the river " * 20, "money " * 100_000
    river = vector(f"{near}bank {near}", "bank")
    assert np.array_equal(vector(f"{far}{near}bank {near}{far}", "bank"), river)
    assert not np.allclose(vector(f"{far}bank {far}", "bank"), river, atol=0.1)
    assert len(roberta.read(Use.whole(far), 0).vectors) == roberta.MAX_SPAN_TOKENS + 2


def test_telemetry_is_off_before_onnx_runtime_is_imported():
    program = (
        "import os, sys\n"
        "def hook(event, details):\n"
        "    if event == 'import' and details[0] == 'onnxruntime':\n"
        "        print(os.environ.get('ORT_DISABLE_TELEMETRY'), flush=True), os._exit(0)\n"
        "sys.addaudithook(hook)\n"
        "from phrasense.encoder import encode; encode(['a'])"
    )
    clean = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    assert subprocess.check_output([sys.executable, "-c", program], env=clean, text=True) == "1\n"


def test_a_failed_download_gives_its_size_and_the_fix_and_leaves_nothing(
    monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("PHRASENSE_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(files.DownloadFailed, match="with a network"):
        files.ROBERTA.folder()
    assert "500 MB" in caplog.text
    assert not list(tmp_path.rglob("roberta*"))


def test_a_whole_text_gives_each_token_with_the_place_of_its_word():
    text = "It  isn’t unputdownable, sadly."
    vectors, places = roberta.read_text(text, [0, 2])
    words = [text[start:end] for start, end in dict.fromkeys(places)]
    assert words == ["It", "isn’t", "unputdownable", ",", "sadly", "."]
    assert len(places) == vectors.shape[1] > len(words)
    assert np.array_equal(vectors[1], roberta.read(Use.whole(text), 2).vectors[1:-1])
    assert roberta.read_text(" ", [1])[0].shape == (1, 0, roberta.WIDTH)
