import pyarrow as pa
import pytest

from phrasense.config.corpus import Parser
from phrasense.corpus import parsing
from phrasense.corpus.conversion import to_universal
from phrasense.corpus.inspection import as_conllu
from phrasense.errors import PhrasenseError
from phrasense.schemas.corpus import PARSES, SENTENCES
from support.stanza_models import train_models
from support.trees import sentences


def test_a_sentence_is_parsed_once_and_a_given_tree_never(tmp_path, monkeypatch):
    raw = sentences(parsed=False)
    mixed = pa.concat_tables([raw.take([1, 0]), sentences("malt").take([3]), raw.take([1])])
    trees = parsing.universal_trees(mixed, Parser(), tmp_path)
    assert trees["form"] == mixed["form"]
    assert len(PARSES.rows(*tmp_path.iterdir())) == 2
    monkeypatch.setattr(parsing, "load_parser", lambda _: pytest.fail("parsed again"))
    assert parsing.universal_trees(mixed, Parser(), tmp_path) == trees


def test_empty_and_huge_tokens_are_parsed_in_a_safe_form_and_kept():
    form = ["It", "`s", "", "x" * 50_000]
    table = SENTENCES.table([{"id": "s", "hash": 1, "form": form}])
    (tree,) = parsing.universal_trees(table, Parser()).to_pylist()
    assert tree["form"] == form
    assert tree["lemma"][1] == "be"
    assert len(tree["lemma"][3]) == parsing.MAX_TOKEN_CHARACTERS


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
