"""The encoder's evidence, on a small real model. Needs the `encoder` extra."""

import numpy as np
import pyarrow as pa
import pytest

from phrasense.encoder import span_vectors
from phrasense.encoder.transformer import load_encoder
from phrasense.phrases.phrase import analyse
from phrasense.phrases.uses import Use
from phrasense.study.idioms.models.compositional_lda_extended import UseEvidence
from phrasense.study.idioms.models.encoder import Settings, with_encoder

pytest.importorskip("sentence_transformers")
MODEL = "sentence-transformers/all-MiniLM-L6-v2"


def test_a_span_is_its_tokens_at_two_thirds_of_the_untouched_network():
    excerpts = [("she had very", "cold feet", "that night"), ("", "ice", "")]
    vectors = span_vectors([Use.between(*each) for each in excerpts], MODEL)
    encoder = load_encoder(MODEL)
    batch = encoder.tokenizer("she had very cold feet that night", return_tensors="pt")
    layers = encoder[0].auto_model.eval()(**batch, output_hidden_states=True).hidden_states
    expected = layers[4][0, 4:6].mean(dim=0).detach()
    assert len(layers) == 7
    assert vectors[0] == pytest.approx((expected / expected.norm()).numpy(), abs=1e-4)


def test_literal_uses_rise_and_idiomatic_ones_fall():
    uses = [
        ("The ship rammed the frozen sea to", "break the ice", "and open a channel ."),
        ("Use a hammer to", "break the ice", "on the frozen pond ."),
        ("He told a joke to", "break the ice", "with the guests ."),
        ("A little small talk helps", "break the ice", "on a first date ."),
    ]
    table = pa.table(list(zip(*uses, strict=True)), ["before", "match", "after"])
    nothing = UseEvidence(np.zeros(4), np.zeros((4, 1)))
    found = with_encoder(
        nothing, analyse("break the ice"), table, table[:0], MODEL, Settings()
    ).log_odds
    assert found[:2].mean() > 0 > found[2:].mean()
