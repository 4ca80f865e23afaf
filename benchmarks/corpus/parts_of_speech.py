"""How well a query's slots are filled: python benchmarks/corpus/parts_of_speech.py TREEBANK

TREEBANK is a CoNLL-U file. The baseline gives each word its commonest part of speech in WordNet.
"""

import argparse
from pathlib import Path

import numpy as np
import pyarrow as pa

from phrasense.corpus.arrays import Labels, flat, lengths_of
from phrasense.corpus.parts_of_speech import guessed_parts, parts_of_speech
from phrasense.corpus.reading import read_checked
from phrasense.english.function_words import function_words
from phrasense.english.morphology import likeliest_part
from phrasense.run.config.corpus import Reading
from phrasense.run.schemas.corpus import PARTS


def commonest_part(form: str) -> int:
    if form.lower() in function_words() or not form.isalpha():
        return 0
    return ["adverb", "adjective", "noun", "verb"].index(likeliest_part(form.lower()) or "noun")


def slots(parts: np.ndarray) -> dict[str, np.ndarray]:
    found = {name: parts == number for number, name in enumerate(PARTS) if name}
    return found | {"ADJ NOUN": found["ADJ"][:-1] & found["NOUN"][1:]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("treebank", type=Path)
    batches = read_checked(parser.parse_args().treebank, "conllu", Reading())
    sentences = pa.concat_tables(batch.sentences for batch in batches)
    tokens = Labels.of(flat(sentences["form"]))
    gold = slots(parts_of_speech(sentences, tokens))
    systems = {
        "baseline": np.array(list(map(commonest_part, tokens.names)))[tokens.codes],
        "phrasense": guessed_parts(tokens, lengths_of(sentences["form"])),
    }
    for system, parts in systems.items():
        for query, found in slots(parts).items():
            right = (found & gold[query]).sum()
            precision, recall = right / found.sum(), right / gold[query].sum()
            print(f"{system}, {query}: precision {precision:.2f}, recall {recall:.2f}")


if __name__ == "__main__":
    main()
