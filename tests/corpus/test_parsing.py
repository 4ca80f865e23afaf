import pyarrow as pa
import pytest
import spacy
from spacy.tokens import Doc

from phrasense.corpus import parsing
from phrasense.corpus.conversion import to_universal
from phrasense.corpus.inspection import as_conllu
from phrasense.corpus.parse_store import ParseStore
from phrasense.corpus.parsers.loading import MAX_TOKEN_CHARACTERS
from phrasense.corpus.parsers.spacy_parser import SpacyParser
from phrasense.errors import PhrasenseError
from phrasense.files.downloads import spacy_model
from phrasense.run.config.parser import Parser
from phrasense.run.schemas.corpus import PARSES, SENTENCES
from support.stanza_models import train_models
from support.trees import sentences


def test_a_sentence_is_parsed_once_and_a_given_tree_never(tmp_path, monkeypatch):
    raw, store = sentences(parsed=False), ParseStore(tmp_path, Parser(), "one/00000")
    mixed = pa.concat_tables([raw.take([1, 0]), sentences("malt").take([3]), raw.take([1])])
    trees = parsing.universal_trees(mixed, Parser(), store)
    assert trees["form"] == mixed["form"]
    assert len(PARSES.rows(*store.files())) == 2
    monkeypatch.setattr(parsing, "load_parser", lambda _: pytest.fail("parsed again"))
    assert parsing.universal_trees(mixed, Parser(), store) == trees
    store.update_index()
    elsewhere = ParseStore(tmp_path, Parser(), "moved/00007")
    assert parsing.universal_trees(mixed, Parser(), elsewhere) == trees


@pytest.mark.slow
def test_remembered_rules_give_what_spacys_own_pipeline_does():
    texts = [
        "There are geese in the fields , and they were flying south .",
        "I ai n't gon na say that there 's a better way .",
        "Let 's see the saw that she saw .",
        "The leaves were better when he leaves .",
    ] * 2
    pipeline = spacy.load(spacy_model("en_core_web_sm"), exclude=["ner"])
    for text, ours in zip(
        texts, SpacyParser(Parser()).parse([t.split() for t in texts]), strict=True
    ):
        starts = [place == 0 for place in range(len(text.split()))]
        theirs = pipeline(Doc(pipeline.vocab, words=text.split(), sent_starts=starts))
        assert ours["lemma"] == [token.lemma_ for token in theirs]
        assert ours["tag"] == [token.pos_ for token in theirs]
        assert ours["head"] == [(token.head.i + 1) * (token.head != token) for token in theirs]


def test_empty_and_huge_tokens_are_parsed_in_a_safe_form_and_kept():
    form = ["It", "`s", "", "x" * 50_000]
    table = SENTENCES.table([{"id": "s", "hash": 1, "form": form}])
    (tree,) = parsing.universal_trees(table, Parser()).to_pylist()
    assert tree["form"] == form
    assert tree["lemma"][1] == "be"
    assert len(tree["lemma"][3]) == MAX_TOKEN_CHARACTERS


@pytest.mark.slow
def test_stanza_gives_the_trees_that_it_learnt_and_keeps_the_tokens(tmp_path):
    pytest.importorskip("stanza", reason="./run test installs the stanza extra")
    models = train_models("".join(as_conllu(sentences().drop_columns("id"), 1)), tmp_path)
    settings = Parser(name="stanza", model=str(models))
    parsing.download_parser(settings)
    trees = parsing.universal_trees(sentences(parsed=False), settings)
    assert trees.to_pylist() == to_universal(sentences()).to_pylist()

    odd = ["New York", "isn't", "dog-tired", ".", "It", "_", "!"]
    table = SENTENCES.table([{"id": "s", "hash": 1, "form": odd}])
    (tree,) = parsing.universal_trees(table, settings).to_pylist()
    assert (tree["form"], len(tree["head"]), tree["head"].count(0)) == (odd, len(odd), 1)
    assert parsing.universal_trees(table.slice(0, 0), settings).num_rows == 0

    (models / "en/depparse/tiny.pt").unlink()
    parsing.load_parser.cache_clear()
    with pytest.raises(PhrasenseError, match="lacks English models"):
        parsing.load_parser(settings)


def test_a_model_that_lacks_a_package_says_what_to_install(tmp_path):
    pipeline = spacy.blank("en")
    pipeline.meta["requirements"] = ["numpy>=1", "spacy-absent-plugin>=0.2,<1"]
    pipeline.to_disk(tmp_path)
    with pytest.raises(PhrasenseError, match=r"pip install 'spacy-absent-plugin>=0\.2,<1'$"):
        SpacyParser(Parser(model=str(tmp_path)))
