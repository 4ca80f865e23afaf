"""The default idiom model where there is no run. The sentences are invented and model-labelled."""

import csv
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fitting.idiom_classifier import encoded, fit
from fitting.idiom_examples import examples
from phrasense.cli.main import main
from phrasense.encoder import files, roberta
from phrasense.errors import PhrasenseError
from phrasense.idioms.answer_tables import judge_table
from phrasense.idioms.classifier.compounds import opacity
from phrasense.idioms.classifier.judging import Classifier
from phrasense.idioms.classifier.regression import read_weights, write_weights
from phrasense.idioms.lexicon import SHIPPED, Entry, read_entries, shipped_lexicon
from phrasense.idioms.queries import Idioms
from phrasense.phrases.matching import find_use
from support.small_project import write_table

# A phrase, a literal use and an idiomatic one.
CONTRASTS = [
    ("red tape", "He stuck a strip of red tape across the lid.", "Red tape delayed the permit."),
    ("break the ice", "The ship broke the ice on the lake.", "A joke broke the ice at the talks."),
    ("cold feet", "Wool socks warmed her cold feet.", "Investors got cold feet about the deal."),
    ("in hot water", "Soak the beans in hot water.", "The minister is in hot water over his tax."),
    ("spill the beans", "I spilled some beans on the floor.", "He spilled the beans to the press."),
]
PAIRS = [(phrase, sentence) for phrase, *sentences in CONTRASTS for sentence in sentences]
ODD_PAIRS = [
    ("red tape", ""),
    ("", "Red tape."),
    ("zork blarg", "A zork blarg!"),
    ("a b", "\ud800"),
]


@pytest.fixture(autouse=True)
def empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def chances(idioms, pairs):
    return np.array([row["literal"] for row in idioms.judge(pairs)])


def test_each_literal_use_outscores_the_idiomatic_one_and_most_are_right():
    literal, idiomatic = chances(Idioms(), PAIRS).reshape(-1, 2).T
    assert (literal > idiomatic).all()
    assert np.mean([literal > 0.5, idiomatic < 0.5]) >= 0.8


@settings(max_examples=25)
@given(st.lists(st.sampled_from(PAIRS + ODD_PAIRS), min_size=2, max_size=6))
def test_no_row_depends_on_the_others(pairs):
    assert Idioms().judge(pairs) == [Idioms().judge([pair])[0] for pair in pairs]


def test_a_phrase_alone_gets_a_kappa_with_a_wide_interval():
    idiom, plain, unknown = Idioms().describe(["kick the bucket", "young people", "zork blarg"])
    assert idiom["kappa"] < 0.3 < 0.7 < plain["kappa"]
    assert idiom["high"] - idiom["low"] > 0.4
    assert (idiom["sentences"], unknown["kappa"]) == (0, None)


def test_the_command_says_once_that_it_has_no_run_but_not_if_one_is_named(capsys, caplog):
    assert main(["idioms", "--json", "red tape", "hot dog"]) == 0
    printed = capsys.readouterr()
    assert [json.loads(line)["kappa"] < 0.5 for line in printed.out.splitlines()] == [True, True]
    assert caplog.text.count("no finished run") == 1
    assert main(["idioms", "-d", ".", "red tape"]) == 1
    assert main(["idioms", "--model", "compositional_lda", "red tape"]) == 1
    assert "Run the workflow to add it" in capsys.readouterr().err


def test_without_the_download_it_refuses_unless_the_user_chose_no_encoder(
    monkeypatch, tmp_path, caplog, capsys
):
    monkeypatch.setattr("phrasense.files.locations.cache_folder", lambda: tmp_path)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr(roberta, "_folder", files.ROBERTA.folder)
    write_table(tmp_path / "in.tsv", "phrase sentence", PAIRS[-2:])
    assert main(["idioms", "--input", "in.tsv"]) == 1
    assert "`encoder: {model: none}`" in capsys.readouterr().err

    (tmp_path / "config.yaml").write_text("encoder: {model: none}")
    literal, idiomatic = Idioms().judge(PAIRS[-2:])
    assert literal["model"] == "sentence_classifier_no_encoder"
    assert literal["literal"] > idiomatic["literal"]
    assert "less accurately" in caplog.text


def test_a_sentence_with_only_the_phrases_words_is_answered_but_has_no_match():
    apart, absent = Idioms().judge(
        [("in the red", "She came dressed in red."), ("in the red", "She came in blue.")]
    )
    assert (apart["literal"] > 0.5, apart["match"], apart["reason"]) == (True, None, None)
    assert (absent["literal"], absent["reason"]) == (None, "the sentence doesn't hold the phrase")


def test_an_idiom_that_is_never_literal_is_encoded_only_where_its_form_departs():
    roberta._states.cache_clear()
    assert chances(Idioms(), [("take place", "The trial took place in May.")]) < 0.1
    assert roberta._states.cache_info().misses == 0
    assert chances(Idioms(), [("take place", "He took his place at the table.")]) > 0.1
    assert roberta._states.cache_info().misses > 0


def test_a_compound_that_no_list_has_is_not_simply_literal():
    pairs = [
        ("nut case", "Her neighbour is a complete nut case who shouts at clouds."),
        ("pencil case", "Her ruler is in the pencil case on the desk."),
    ]
    opaque, plain = Classifier(lexicon=False).literal([find_use(*pair) for pair in pairs])
    assert opaque < 0.5 < plain


def test_wordnet_tells_which_words_a_compounds_definition_lacks():
    assert opacity("nut cases") == (True, 1, 1)
    assert opacity("tennis ball") == (True, 0, 0)
    assert opacity("zork tree") == opacity("kick the bucket") == (False, 0, 0)


def test_a_label_is_kept_and_moves_like_sentences_most(tmp_path, caplog):
    rows = [
        ("Broke the ice", "A joke  broke the ice at the talks.", "Literal"),
        ("cold feet", "Nothing of the kind.", "literal"),
        ("cold feet", "Her cold feet.", ""),
    ]
    write_table(tmp_path / "labels.tsv", "phrase sentence label", rows)
    pairs = [PAIRS[3], ("break the ice", "A joke broke the ice at the meeting."), PAIRS[5]]
    before, after = chances(Idioms(), pairs), chances(Idioms(labels="labels.tsv"), pairs)
    moved = np.log(after[1:] / (1 - after[1:]) * (1 - before[1:]) / before[1:])
    assert after[0] == 1
    assert moved[0] > 5 * abs(moved[1])
    assert "1 of 3 rows have no label" in caplog.text
    assert "The first is on line 3" in caplog.text


def test_labels_that_disagree_are_refused(tmp_path):
    rows = [(*PAIRS[0], "literal"), (*PAIRS[0], "idiomatic")]
    write_table(tmp_path / "labels.tsv", "phrase sentence label", rows)
    with pytest.raises(PhrasenseError, match=r"3.*other label above"):
        Idioms(labels="labels.tsv")


def test_the_output_keeps_the_users_columns(tmp_path):
    rows = [("007", *PAIRS[0], "mine"), ("8", "red tape", "=1+1", "")]
    write_table(tmp_path / "in.tsv", "Id Phrase Sentence Label", rows)
    assert judge_table(Idioms(), "in.tsv", "out.csv") == [True, False]
    assert main(["idioms", "--output", "kappa.jsonl", "red tape"]) == 0
    with open("out.csv", encoding="utf-8-sig") as file:
        first, second = csv.DictReader(file)
    assert (first["Id"], first["input_Label"], first["label"]) == ("007", "mine", "literal")
    assert (first["match"], second["Sentence"], second["literal"]) == ("red tape", "'=1+1", "")
    assert json.loads((tmp_path / "kappa.jsonl").read_text())["kappa"] == pytest.approx(
        float(first["kappa"])
    )


def test_the_shipped_list_passes_the_checks_on_a_users():
    assert read_entries(SHIPPED) == shipped_lexicon().entries


@pytest.mark.parametrize(
    ("phrase", "meaning"),
    [
        ("Kicked the bucket", "stop living"),
        ("bald as a coot", "completely hairless"),
        ("hot dogs", "sausage in a bun"),
        ("young people", None),
    ],
)
def test_an_entry_is_found_however_it_is_cited(phrase, meaning):
    entry = shipped_lexicon().get(phrase)
    assert (entry and entry.meaning) == meaning


def test_a_users_list_needs_only_phrases_and_makes_them_idioms(tmp_path):
    (tmp_path / "mine.txt").write_text("# mine\nlegacy system\nred tape\n")
    classifier = Classifier(entries=read_entries("mine.txt"))
    assert classifier.entry("red tape") == Entry("red tape", "excessive bureaucracy", "never")
    assert classifier.expected_kappa("legacy system") < Classifier().expected_kappa("legacy system")
    (tmp_path / "bad.csv").write_text("phrase,literal\nred tape,seldom\n")
    with pytest.raises(PhrasenseError, match="Write never, rarely"):
        read_entries("bad.csv")


def test_fitted_weights_survive_their_file(tmp_path):
    rows = [{"phrase": p, "sentence": s, "literal": n % 2 == 0} for n, (p, s) in enumerate(PAIRS)]
    training = list(examples("written", rows))
    uses, weights = [each.use for each in training], fit(training, encoded(training))
    write_weights(tmp_path / "weights.json", weights, "nobody")
    fitted = Classifier(weights=weights).literal(uses)
    assert (fitted[::2] > fitted[1::2]).all()
    stored = Classifier(weights=read_weights(tmp_path / "weights.json"))
    assert stored.literal(uses) == pytest.approx(fitted, abs=0.01)
