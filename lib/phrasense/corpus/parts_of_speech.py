"""Tell the adjectives, nouns and verbs of a whole shard, far quicker than a parser could.

A token's part of speech is the choice of a logistic regression on cues from the token and its
neighbours. fitting/parts_of_speech.py makes the weights.
"""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
import pyarrow as pa
from scipy import sparse

from phrasense.corpus.arrays import Labels, flat, lengths_of
from phrasense.corpus.conversion.tags import UNIVERSAL_TAGS, universal_tag
from phrasense.english.function_words import MODALS
from phrasense.english.morphology import lemma, readings
from phrasense.english.tokens import normal_token
from phrasense.english.wordnet import Part, exceptions, lemmas, tagged_frequencies
from phrasense.files.locations import RESOURCES
from phrasense.run.schemas.corpus import PARTS

WEIGHTS = RESOURCES / "parts_of_speech.tsv"
# The tokens whose cues count, by their distance from the token in question.
NEIGHBOURS = (-2, -1, 0, 1, 2)
# Names are nouns. *Be*, *have* and *do* are verbs, and modals are not.
_PART_OF_TAG = {"ADJ": "ADJ", "NOUN": "NOUN", "PROPN": "NOUN", "VERB": "VERB", "AUX": "VERB"}
# Looking only at words that end so saves most of the time.
_INFLECTIONS: dict[Part, tuple[str, ...]] = {
    "adjective": ("er", "est"),
    "noun": ("s", "men"),
    "verb": ("s", "ed", "ing"),
    "adverb": (),
}
_ENDING = re.compile(r"(?<=..)(?:ing|ed|ly|er|est|al|ic|ous|ive|ble|ful|an|ish|ion|ss|s|y)$")
_SHARE_STEPS = 8


def cues(form: str) -> list[str]:
    """The word, its shape and ending, and how often WordNet's texts have it as each part."""
    word = normal_token(form)
    if not word.isalpha():
        return [f"word {word}", "number" if word[:1].isdigit() else "sign"]
    shape = "lower" if form.islower() else "upper" if form.isupper() else "title"
    ending = "".join(_ENDING.findall(word))
    counts = {
        part: 1 + tagged_frequencies()[part][lemma(word, part)]
        for part, endings in _INFLECTIONS.items()
        if word in lemmas(part)
        or ((word.endswith(endings) or word in exceptions(part)) and readings(word, part))
    }
    shares = [f"{part} {_SHARE_STEPS * n // sum(counts.values())}" for part, n in counts.items()]
    kind = " ".join(counts) or "unknown"
    return [f"word {word}", f"{shape} {kind}", f"{kind} -{ending}", *shares]


def cue_matrix(forms: Sequence[str], known: Sequence[str]) -> sparse.csr_array:
    """Forms × known cues. One more row stands for what lies beyond the sentence."""
    column_of = {cue: column for column, cue in enumerate(known)}
    own = [*map(cues, forms), ["edge"]]
    cells = [(row, column_of[c]) for row, each in enumerate(own) for c in each if c in column_of]
    ones = np.ones(len(cells), np.float32)
    return sparse.csr_array((ones, tuple(np.array(cells).T)), (len(own), len(known)))


def neighbours(tokens: Labels, lengths: np.ndarray, distance: int) -> np.ndarray:
    """For each token, the row of `cue_matrix` that belongs to its neighbour."""
    sentence = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    is_inside = np.roll(sentence, -distance) == sentence
    is_inside[slice(-distance, None) if distance > 0 else slice(-distance)] = False
    return np.where(is_inside, np.roll(tokens.codes, -distance), len(tokens.names))


@cache
def _weights() -> tuple[list[str], np.ndarray]:
    """The cues, and their weights by neighbour and part."""
    lines = WEIGHTS.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    weights = np.array([row[1:] for row in rows], np.float32)
    return [row[0] for row in rows], weights.reshape(len(rows), len(NEIGHBOURS), len(PARTS))


def guessed_parts(tokens: Labels, lengths: np.ndarray) -> np.ndarray:
    """Each token's place in PARTS, for sentences of these lengths."""
    known, weights = _weights()
    matrix = cue_matrix(tokens.names, known)
    scores = np.zeros((len(tokens.codes), len(PARTS)), np.float32)
    for number, distance in enumerate(NEIGHBOURS):
        scores += (matrix @ weights[:, number])[neighbours(tokens, lengths, distance)]
    return scores.argmax(axis=1).astype(np.int8)


def parts_of_speech(sentences: pa.Table, tokens: Labels) -> np.ndarray:
    """Each token's place in PARTS: by the corpus's own tags where it has any, or else guessed."""
    lengths = lengths_of(sentences["form"])
    parts = guessed_parts(tokens, lengths)
    schemes = Labels.of(sentences["scheme"].fill_null("").combine_chunks())
    is_modal = np.array([normal_token(form) in MODALS for form in tokens.names], bool)
    for scheme in schemes.names:
        is_tagged = schemes.among(scheme) & (lengths_of(sentences["tag"]) > 0)
        places = np.flatnonzero(np.repeat(is_tagged, lengths))
        tags = Labels.of(flat(sentences["tag"].filter(is_tagged)))
        tags = tags.mapped(lambda tag, scheme=scheme: universal_tag(tag, scheme))  # type: ignore[misc]
        own = np.array([PARTS.index(_PART_OF_TAG.get(tag, "")) for tag in tags.names], np.int8)
        own = np.where(tags.among("AUX") & is_modal[tokens.codes[places]], 0, own[tags.codes])
        is_known = tags.among(*UNIVERSAL_TAGS - {"X", "_"})
        parts[places[is_known]] = own[is_known]
    return parts
