"""Fit resources/parts_of_speech.tsv on MASC's tagged texts: python -m fitting.parts_of_speech"""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from phrasense.corpus.arrays import Labels
from phrasense.corpus.parts_of_speech import NEIGHBOURS, WEIGHTS, cue_matrix, cues, neighbours
from phrasense.english.morphology import likeliest_part
from phrasense.english.tokens import tokenize
from phrasense.files.downloads import nltk_folder
from phrasense.run.schemas.corpus import PARTS

# A rarer cue gets no weights.
FEWEST_TOKENS = 25
PART_OF_TAG = {"JJ": "ADJ", "NN": "NOUN", "VB": "VERB"}
HEADER = f"""\
# Made by fitting/parts_of_speech.py from MASC, a part of the Open American National Corpus.
# A cue, and then for each of the neighbours {NEIGHBOURS} its weights for: other, ADJ, NOUN, VERB.
"""


def tagged_sentences() -> Iterator[list[tuple[str, int]]]:
    """Those that our tokeniser cuts as MASC does, with each token's place in PARTS."""
    for path in sorted(nltk_folder("masc_tagged").glob("*/*.txt")):
        for line in path.read_text("utf-8", "replace").splitlines():
            tokens = [token.rpartition("_")[::2] for token in line.split()]
            if tokens and all(tokenize(form) == [form] for form, _ in tokens):
                yield [(form, part_of(form, tag)) for form, tag in tokens]


def part_of(form: str, tag: str) -> int:
    """MASC takes most words with a capital for names, even the adjective of *the Cold War*."""
    if tag == "NNP" and likeliest_part(form.lower()) == "adjective":
        return PARTS.index("ADJ")
    return PARTS.index(PART_OF_TAG.get(tag[:2], ""))


def main() -> None:
    sentences = list(tagged_sentences())
    forms, parts = zip(*(token for sentence in sentences for token in sentence), strict=True)
    tokens, lengths = Labels.of(pa.array(forms)), np.array(list(map(len, sentences)))
    counts = Counter({"edge": len(sentences)})
    for form, count in Counter(forms).items():
        counts.update(dict.fromkeys(cues(form), count))
    known = sorted(cue for cue, count in counts.items() if count >= FEWEST_TOKENS)
    matrix = cue_matrix(tokens.names, known)
    inputs = sparse.hstack([matrix[neighbours(tokens, lengths, each)] for each in NEIGHBOURS])
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=200).fit(inputs, parts)
    weights = model.coef_.T.reshape(len(NEIGHBOURS), len(known), len(PARTS)).swapaxes(0, 1)
    rows = (
        "\t".join([cue, *(f"{weight + 0:g}" for weight in own.round(1).flat)]) + "\n"
        for cue, own in zip(known, weights, strict=True)
    )
    WEIGHTS.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
