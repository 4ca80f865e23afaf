"""The senses are the posterior's, not the start's."""

import numpy as np
import pytest

from phrasense.corpus.arrays import lists
from phrasense.english.morphology import inflections
from phrasense.idioms.senses.clusters import induce_senses
from phrasense.idioms.senses.topics import induce, seed_for, word_priors
from phrasense.phrases.uses import Use
from phrasense.run.config.idioms import Induction, Window
from phrasense.samplers import hdp
from phrasense.study.idioms.evaluation.senses import WORDS, read_senseval, senseval_uses
from phrasense.words.context_words import ContextWords, choose_context_words
from phrasense.words.contexts import ContextReader, context_counts
from phrasense.words.vocabulary import count_words


@pytest.mark.slow
def test_the_hdp_finds_as_many_senses_from_a_start_of_4_as_of_32(monkeypatch):
    data = {word: read_senseval(word) for word in WORDS}
    texts = (lists(text.offsets, text.tokens.to_arrow()) for text, _, _ in data.values())
    vocabulary = ContextWords(choose_context_words(count_words(texts, fewest=1)))
    text, places, _ = data["interest"]
    near = ContextReader(text, vocabulary).around(places, inflections("interest"), Window().window)
    counts, found = context_counts(near, len(vocabulary.words)), []
    for start in (4, 32):
        monkeypatch.setattr(hdp, "STARTING_TOPICS", start)
        settings = word_priors("grounded", vocabulary), Induction().word_sweeps
        found.append(induce(counts, "hdp", *settings, seed_for("interest", 0))[0].shape[1])
    assert min(found) > 1 and abs(found[0] - found[1]) <= 2


@pytest.mark.slow
def test_the_encoder_keeps_two_senses_apart_and_names_them():
    text, places, gold = read_senseval("interest")
    rows = np.r_[
        np.flatnonzero(gold == "interest_6")[:20], np.flatnonzero(gold == "interest_1")[:20]
    ]
    found = induce_senses("interest", list(senseval_uses(text, places[rows])))
    money, curiosity = (np.bincount(half).argmax() for half in np.split(found.of_use, 2))
    assert "charge for borrowing" in found.glosses[money]
    assert "curiosity" in found.glosses[curiosity]


@pytest.mark.parametrize("with_encoder", [True, False])
def test_uses_that_are_all_alike_have_one_sense(with_encoder):
    found = induce_senses("blorp", [Use.between("A", "blorp", "fell.")] * 12, with_encoder)
    assert found.of_use.tolist() == [0] * 12 and found.glosses == [None]
