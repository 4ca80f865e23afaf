"""Public sets' layouts, the shipped idiom set, and that no model learns from a test sentence."""

import json
import random
import re
from collections import Counter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from phrasense.corpus.held_out import hashes_of, is_held_out
from phrasense.english.tokens import tokenize
from phrasense.errors import PhrasenseError
from phrasense.phrases.matching import locate
from phrasense.run.config.idioms import IdiomSettings, RatingsGold, UsageSet
from phrasense.run.schemas.evaluation import HELD_OUT
from phrasense.study.attributes.training import training_rows
from phrasense.study.idioms.gold import ratings_gold, usage_gold
from support.workflow import CHECKOUT, configure, snakemake

LONG = "The committee's old members didn't say that the narrow bridge would be closed for a year."


def held_out(gold, sentences, folder):
    HELD_OUT.write(folder / "list.parquet", {"hash": hashes_of(gold)})
    table = pa.table({"form": pa.array(map(tokenize, sentences), pa.list_(pa.string()))})
    return is_held_out(table, [folder / "list.parquet"]).tolist()


def test_a_copy_is_found_however_it_is_written_or_cut(tmp_path):
    gold = [LONG.replace("'s", " 's").replace("n't", " n't"), "It rained. The red door was shut."]
    expected = {
        LONG.upper().replace("'", "’"): True,
        "“The red door was shut!”": True,
        "the narrow bridge would be closed for a year": False,
        "say that the narrow bridge would be closed for a year": True,
        f"As the evening paper of that town reported it, {LONG[:-1]}, or so we were told.": True,
        "The red door was shut by the wind.": False,
        "The committee's old members met on the narrow bridge.": False,
        "...": False,
    }
    assert held_out(gold, expected, tmp_path) == list(expected.values())
    assert held_out([], [LONG], tmp_path) == [False] and held_out(gold, [], tmp_path) == []


@pytest.mark.parametrize("seed", range(3))
def test_sixty_shared_letters_are_always_found_and_thirty_nine_never(seed, tmp_path):
    rng = random.Random(seed)
    gold = "".join(rng.choices("abcdefgh", k=200))
    for size, expected in ((60, True), (39, False)):
        starts = [rng.randrange(140) for _ in range(50)]
        sentences = [f"{'x' * n} {gold[at : at + size]} yyy" for n, at in enumerate(starts, 1)]
        assert set(held_out([gold], sentences, tmp_path)) == {expected}


def test_a_development_phrase_in_a_test_sentence_is_not_trained_on():
    splits = [("development", "a"), ("development", "b"), ("development", None), ("test", "a")]
    phrases = [{"adjective": "x", "noun": "y", "split": s, "sentence": text} for s, text in splits]
    assert training_rows([*phrases, phrases[2] | {"split": "test"}]) == [1, 2]


def test_no_test_sentence_is_in_what_any_model_learns_from(project):
    """Of the corpus's sentences, only those about a giraffe are in no gold set."""
    frames = {
        "attribute": "The speed of the {0} was high, and the {0} was fast.",
        "idiom": "She had cold feet about the {0} and the {0} wedding.",
    }
    texts = {
        (task, word): frame.format(word)
        for task, frame in frames.items()
        for word in ({"attribute": "zebra", "idiom": "walrus"}[task], "giraffe")
    }
    (project / "corpus/attributes.txt").write_text("\n\n".join([*texts.values()] * 30))
    (project / "corpus/stories.txt.gz").unlink()
    (project / "real.tsv").write_text(
        f"attribute\tadjective\tnoun\tsentence\nSPEED\tfast\tzebra\t{texts['attribute', 'zebra']}\n"
    )
    with (project / "usage.tsv").open("a") as file:
        file.write(f"cold feet\t{texts['idiom', 'walrus'].lower()}\tidiomatic\n")
    configure(project, attributes={"gold": {"real": "real.tsv"}}, idioms={"discover": 0})
    learnt = ["attributes/pseudo_documents", "attributes/vocabulary", "idioms/candidates"]
    counted = "results/held_out/counts.parquet"
    snakemake(project, counted, *(f"results/{name}.parquet" for name in learnt))
    for name in learnt:
        text = str(pq.read_table(project / f"results/{name}.parquet").to_pydict())
        assert "giraffe" in text and "zebra" not in text and "walrus" not in text, name
    assert pq.read_table(project / counted)["sentences"].to_pylist() == [60]


@pytest.mark.slow
def test_the_shipped_idiom_set_is_balanced_and_was_not_fitted_on():
    (table,) = IdiomSettings().tables("usage").values()
    uses = usage_gold(table)
    assert Counter(use["literal"] for use in uses) == {True: 58, False: 57}
    assert all(locate(use["phrase"], use["sentence"]) for use in uses)
    fitted = "".join(path.read_text("utf-8") for path in CHECKOUT.glob("fitting/idiom*.tsv"))
    letters = re.sub(r"\W", "", fitted)
    for sentence in (re.sub(r"\W", "", use["sentence"]) for use in uses):
        starts = range(0, max(len(sentence) - 40, 1), 10)
        assert letters and not any(sentence[at : at + 40] in letters for at in starts), sentence


def test_presets(tmp_path):
    use = {"phrase": "red tape", "sentence": "We cut the red tape.", "literal": True}
    context = ["", "Before.", use["sentence"], "After.", ""]
    magpie = (json.dumps({"idiom": "red tape", "context": context, "label": x}) for x in "lo")
    semeval = (f"1\tred tape\t{x}\tWe cut the <b>red tape</b>." for x in ("literally", "both"))
    for preset, lines in {"magpie": magpie, "semeval": semeval}.items():
        (path := tmp_path / preset).write_text("\r\n".join(lines))
        assert usage_gold(UsageSet(path=str(path), preset=preset)) == [use]
    with pytest.raises(PhrasenseError, match="line 1: this is not the layout of the preset magpie"):
        usage_gold(UsageSet(path=str(path), preset="magpie"))
    path.write_text("#word\tmeans\nred-j tape-n\t0.5 0.1 1.5 0.2 1.0 0.3 0.75\n")
    (rated,) = ratings_gold(RatingsGold(path=str(path), preset="reddy"))
    assert rated == {"phrase": "red tape", "rating": 1, "first_word": 0.5, "second_word": 1.5}
