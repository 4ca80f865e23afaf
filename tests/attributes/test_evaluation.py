import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import precision_recall_fscore_support

from phrasense.run.schemas.attributes import VECTORS
from phrasense.study.attributes.evaluation.analysis import ambiguity_rates, scores_by_attribute
from phrasense.study.attributes.evaluation.measures import SCORES, phrase_counts
from phrasense.study.attributes.evaluation.predictions import prediction_table
from phrasense.study.attributes.evaluation.query_models import query_models
from phrasense.study.attributes.evaluation.scoring import evaluate
from phrasense.study.attributes.evaluation.slices import slices
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.extraction.counts import Counts
from phrasense.study.attributes.gold.query_source import QuerySource

NAMES = ["DURATION", "LENGTH", "SIZE"]
PHRASES = [
    {"adjective": adjective, "noun": noun, "attributes": [name], "split": split}
    for adjective, noun, name, split in [
        ("short", "flight", "DURATION", "development"),
        ("short", "hair", "LENGTH", "development"),
        ("big", "house", "SIZE", "development"),
        ("big", "dog", "SIZE", "test"),
        ("brief", "visit", "DURATION", "test"),
    ]
]
OWN = QuerySource("own", "own", ("own", "all"))


def predictions(model, answers, selections=("mpc",), **setting):
    """`answers` has the initial of the attribute given to each of PHRASES."""
    scores = np.eye(3)[["DLS".index(answer) for answer in answers]]
    setting = {"model": model} | setting
    return prediction_table(setting, PHRASES, NAMES, scores, selections).to_pylist()


def topic_model(answers, topics, seed=0):
    setting = {"composition": "add", "topics": topics, "seed": seed}
    return predictions("controlled_lda", answers, ("esel", "mpc"), **setting)


def evaluated(rows, circular=False):
    counts = Counts(sparse.csr_array([[0], [0], [4]]), [("adjective", "big")])
    experiment = {"gold": "own", "subset": "all"}
    return evaluate(experiment, PHRASES, rows, {}, NAMES, counts, [], circular)


def where(rows, **wanted):
    return [row for row in rows if wanted.items() <= row.items()]


def test_set_scores_agree_with_scikit_learn_overall_and_by_attribute():
    gold, selected = np.random.default_rng(0).random((2, 60, 3)) < 0.4
    rows = [
        {
            "attributes": np.compress(a, NAMES),
            "selected": list(np.compress(b, NAMES)),
            "ranking": [],
        }
        for a, b in zip(gold, selected, strict=True)
    ]
    metrics = ("precision", "recall", "f1")
    totals = phrase_counts(rows).sum(axis=0)
    expected = precision_recall_fscore_support(gold, selected, average="micro")[:3]
    assert [SCORES[metric](totals) for metric in metrics] == pytest.approx(expected)
    zeros = dict.fromkeys(NAMES, 0)
    each = list(scores_by_attribute([rows], zeros, zeros))
    np.testing.assert_allclose(
        [[row[metric] for row in each] for metric in metrics],
        precision_recall_fscore_support(gold, selected)[:3],
    )


def test_any_right_attribute_counts_and_no_answer_is_wrong():
    rankings = ["BA", "CDEFA", "CDEFGA", ""]
    rows = [{"attributes": "AB", "selected": each[:1], "ranking": each} for each in rankings]
    totals = phrase_counts(rows).sum(axis=0)
    assert [SCORES[name](totals) for name in ("top1", "top5", "coverage")] == [0.25, 0.5, 0.75]


def test_the_ambiguity_rate_counts_an_adjectives_attributes_once_each():
    pairs = [("short", "DURATION"), ("short", "LENGTH"), ("short", "LENGTH"), ("brief", "DURATION")]
    links = [{"adjective": adjective, "attribute": name} for adjective, name in pairs]
    assert ambiguity_rates(PHRASES, links) == {"DURATION": 1.5, "LENGTH": 2, "SIZE": 0}


def test_topics_are_chosen_on_development_phrases_alone():
    metrics = evaluated(topic_model("DLSLL", 5) + topic_model("DLLSD", 9)).metrics
    [row] = where(metrics, split="test", metric="top1", selection="mpc", chosen=True)
    assert (row["topics"], row["value"]) == (5, 0)


def test_seeds_give_a_mean_and_a_spread_but_no_more_items():
    metrics = evaluated(topic_model("DLSSD", 5, 0) + topic_model("DLSSL", 5, 1)).metrics
    [row] = where(metrics, split="test", metric="top1", selection="mpc")
    assert (row["value"], row["items"]) == (0.75, 2)
    assert row["seed_sd"] == pytest.approx(np.std([1, 0.5], ddof=1))


def test_pairs_seen_is_the_share_of_gold_pairs_on_a_path():
    metrics = evaluated(predictions("lexicon", "DLSSD")).metrics
    assert [row["value"] for row in where(metrics, metric="pairs_seen")] == [1 / 3, 1 / 2]


@pytest.mark.parametrize("circular", [False, True])
def test_only_the_lexicon_is_marked_circular_and_only_on_wordnets_phrases(circular):
    rows = predictions("lexicon", "DLSSD") + predictions("distributional", "DDSSD")
    marked = {row["model"] for row in evaluated(rows, circular).metrics if row.get("note")}
    assert marked == ({"lexicon"} if circular else set())


def test_slices():
    known = [("adjective", "big"), ("noun", "dog"), ("noun", "hair")]
    table = VECTORS.table({"role": role, "word": word, "vector": [1]} for role, word in known)
    masks = slices(PHRASES, WordVectors(table, 1))
    assert masks["sparse"].tolist() == [True, True, True, False, True]
    assert masks["ambiguous"].tolist() == [True, True, False, False, False]
    assert masks["unseen"][2:].tolist() == [True, False, True]


def chosen_for_queries(source, gloss_phrases=(), **answers):
    answers = {"majority": "SSSSS"} | answers
    rows = [row for model, each in answers.items() for row in predictions(model, each)]
    rows += topic_model("LDDDD", 5)
    return {row["model"]: row for row in query_models(source, rows, gloss_phrases, [7])}


def default(models):
    [row] = where(models.values(), default=True)
    return row["model"]


@pytest.mark.parametrize("source", [OWN, QuerySource("inventory", None, ("wordnet", "ten"))])
def test_no_development_phrases_change_the_default(source):
    answers = {"lexicon": "DLSLL", "distributional": "DDSSD", "readings": "LDDDD"}
    assert default(chosen_for_queries(source, **answers)) == "readings"


def test_attributes_without_phrases_borrow_no_trained_models_score():
    source = QuerySource("inventory", None, ("wordnet", "ten"))
    models = chosen_for_queries(
        source, encoder="DLSSD", encoder_zero_shot="DDDDD", commonest_label="DLSSD"
    )
    assert models["encoder"]["development_top1"] == 1 / 3
    assert "commonest_label" not in models
    assert (models["controlled_lda"]["gold"], models["controlled_lda"]["topics"]) == (
        "inventory",
        7,
    )
