import numpy as np
import pytest

from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.run.schemas.corpus import TREES
from phrasense.study.attributes.catalogue import PAPER_MODELS
from phrasense.study.attributes.evidence.vectors import WordVectors, count_vectors
from phrasense.study.attributes.extraction.counts import count_matrix
from phrasense.study.attributes.extraction.paths import read_paths
from phrasense.study.attributes.extraction.patterns import read_patterns
from phrasense.study.attributes.extraction.pseudo_documents import extract

# Example (3) of the paper, as form/lemma/tag/head/relation.
EXAMPLE_3 = [
    "What/what/PRON/0/root is/be/AUX/1/cop the/the/DET/4/det speed/speed/NOUN/1/nsubj "
    "of/of/ADP/7/case this/this/DET/7/det car/car/NOUN/4/nmod ?/?/PUNCT/1/punct",
    "The/the/DET/2/det machine/machine/NOUN/3/nsubj runs/run/VERB/0/root at/at/ADP/8/case "
    "a/a/DET/8/det very/very/ADV/7/advmod fast/fast/ADJ/8/amod speed/speed/NOUN/3/obl "
    "././PUNCT/3/punct",
]
ATTRIBUTES = [{"nouns": ["color", "colour"]}, {"nouns": ["speed"]}]
COUNTS = PSEUDO_DOCUMENTS.table(
    dict(zip(("kind", "attribute_noun", "role", "word", "count"), row, strict=True))
    for row in [
        ("path", "color", "adjective", "light", 3),
        ("path", "colour", "adjective", "light", 2),
        ("path", "speed", "noun", "light", 6),
        ("path", "speed", "adjective", "fast", 4),
        ("path", "size", "adjective", "fast", 9),
        ("pattern", "speed", "adjective", "fast", 7),
    ]
)


def tree(number, text):
    form, lemma, tag, head, relation = zip(*(t.split("/") for t in text.split()), strict=True)
    annotation = {"lemma": lemma, "tag": tag, "head": list(map(int, head)), "relation": relation}
    return {"id": f"paper:{number}", "form": form, **annotation}


@pytest.mark.parametrize("kind", ["path", "pattern"])
def test_example_3_gives_speed_the_words_car_and_fast(kind):
    trees = TREES.table(tree(number, text) for number, text in enumerate(EXAMPLE_3))
    documents = extract(trees, ["color", "speed"], read_paths(), read_patterns())
    counts = count_matrix(documents, ATTRIBUTES, kind)
    assert counts.words == [("adjective", "fast"), ("noun", "car")]
    assert counts.matrix.toarray().tolist() == [[0, 0], [1, 1]]


def vectors(model):
    return WordVectors(count_vectors(PAPER_MODELS[model], COUNTS, ATTRIBUTES, min_count=5), 2)


def test_dependency_vectors_are_raw_counts_over_all_of_an_attributes_nouns():
    assert vectors("dependency_vsm").of("adjective", ["light"]).tolist() == [[5, 0]]
    assert vectors("dependency_vsm").of("noun", ["light"]).tolist() == [[0, 6]]


def test_the_threshold_counts_only_the_experiments_attributes_and_the_models_kind():
    assert not vectors("dependency_vsm").of("adjective", ["fast"]).any()
    assert vectors("pattern_vsm").of("adjective", ["fast", "light"]).tolist() == [[0, 7], [0, 0]]


def test_labeled_lda_is_the_smoothed_frequency_in_the_whole_pseudo_document():
    [light] = vectors("labeled_lda").of("adjective", ["light"])
    np.testing.assert_allclose(light, [5.01 / 5.03, 0.01 / 10.03], rtol=1e-6)
