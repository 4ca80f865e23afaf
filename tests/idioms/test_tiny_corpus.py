import pytest

from phrasense.corpus.arrays import groups
from phrasense.english.tokens import tokenize
from phrasense.idioms.background import sample_background
from phrasense.idioms.model import Material
from phrasense.idioms.senses.topics import WordSenses, fit_word_senses
from phrasense.phrases.collection import collect
from phrasense.phrases.usages import confirmed_usages
from phrasense.run.config.idioms import Modelling
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import SENTENCES
from phrasense.study.idioms.catalogue import MODELS
from phrasense.words.context_words import ContextWords, choose_context_words
from phrasense.words.cooccurrence import add_up, count_cooccurrences
from phrasense.words.space import word_space
from phrasense.words.vocabulary import count_words, shard_forms


@pytest.mark.parametrize(
    "texts",
    [
        [],
        ["It is."],
        ["Hot dog.", "A hot dog!", "Hot.", "Dog."],
        ["Hot dog.", "A hot dog!", "Hot soup.", "Dog bark."],
    ],
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_nearly_empty_corpus_gives_a_number_or_a_reason(tmp_path, texts):
    shards = [tmp_path / "text/shards/0.parquet"]
    rows = [
        {"id": f"text:{n}", "document": n, "hash": n, "text": text, "form": tokenize(text)}
        for n, text in enumerate(texts)
    ]
    SENTENCES.write(shards[0], rows)
    settings = Modelling(min_sentences=1, sweeps=8)
    (forms,) = shard_forms(shards)
    counted = count_words([forms], fewest=1)
    near = add_up([count_cooccurrences(forms, counted["word"])], len(counted))
    vocabulary = ContextWords(choose_context_words(counted, word_space(counted["word"], near)))
    candidates, contexts = collect(["hot dog"], map(SENTENCES.read, shards), vocabulary, settings)
    senses = fit_word_senses(contexts, vocabulary, "grounded", settings, 0)
    material = Material({}, settings)
    material.context_words = vocabulary
    material.background = sample_background(shards, None, vocabulary, settings.window, 10)
    material.word_senses = WordSenses(senses, len(vocabulary.words))
    material.usages = dict(groups(confirmed_usages(candidates, Parser()), "phrase"))
    for name in ("compositional_lda_paper", "compositional_lda", "compositional_lda_extended"):
        model = MODELS[name].build(MODELS[name], material)
        described, (judged,) = model.describe("hot dog")[0], model.judge("hot dog", ["Hot dogs?"])
        if "Hot soup." in texts:
            assert 0 < described["kappa"] < 1
            assert 0 < judged["literal"] < 1
        else:
            assert "too few" in described["reason"]
            assert "too few" in judged["reason"]
