import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.corpus.conversion import to_universal
from phrasense.run.schemas.corpus import SENTENCES
from support.trees import sentences

LABELS = {
    "clear": (
        "NOUN ADJ ADP AUX VERB CCONJ PUNCT",
        "prep pobj pcomp acomp attr nsubj conj cc expl aux",
    ),
    "malt": ("NN JJ IN VBZ VVN POS CC EX", "NMOD PMOD PRD SBJ VC COORD CC ADV OBJ"),
}


@pytest.mark.parametrize("scheme", LABELS)
def test_trees_become_the_ud_trees(scheme):
    assert to_universal(sentences(scheme)).to_pylist() == to_universal(sentences()).to_pylist()


@st.composite
def forests(draw, scheme):
    order = draw(st.permutations(range(1, draw(st.integers(1, 9)) + 1)))
    head_of = {token: draw(st.sampled_from([0, *order[:n]])) for n, token in enumerate(order)}

    def for_each_token(choices):
        return [draw(st.sampled_from(choices.split())) for _ in order]

    words = for_each_token("be have there of dog")
    tags, relations = map(for_each_token, LABELS[scheme])
    heads = [head_of[token] for token in sorted(order)]
    row = {"form": words, "lemma": words, "tag": tags, "head": heads, "relation": relations}
    return row | {"id": "s", "scheme": scheme}


@pytest.mark.parametrize("scheme", LABELS)
@given(data=st.data())
def test_any_forest_becomes_one_tree_whatever_its_neighbours(scheme, data):
    rows = data.draw(st.lists(forests(scheme), min_size=1, max_size=3))
    trees = to_universal(SENTENCES.table(rows)).to_pylist()
    assert trees[-1:] == to_universal(SENTENCES.table(rows[-1:])).to_pylist()
    for tree in trees:
        heads = [0, *tree["head"]]
        assert tree["head"].count(0) == 1
        reached = range(len(heads))
        for _ in heads:
            reached = {heads[token] for token in reached}
        assert reached == {0}
