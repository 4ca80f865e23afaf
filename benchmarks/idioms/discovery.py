"""How many of a run's first discoveries the idiom lexicon lists, beside two simple rankings.

    python benchmarks/idioms/discovery.py RUN [--fit]

The lexicon is split in two by each phrase's last content word. `--fit` prints the weights for
idioms/discovery/weights.py, fitted on the candidates of one half. The other half is held out.
"""

import argparse
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from sklearn.linear_model import LogisticRegression

from phrasense.corpus.arrays import as_numpy
from phrasense.english.morphology import likeliest_part
from phrasense.idioms.discovery.queries import is_listed
from phrasense.idioms.discovery.ranking import citations, context_signs
from phrasense.idioms.discovery.sequences import DETERMINERS, JOINERS, Parts, add_up
from phrasense.idioms.discovery.shortlist import candidates
from phrasense.phrases.phrase import analyse, phrase_problem
from phrasense.run import layout
from phrasense.run.schemas.discovery import DISCOVERIES, SEQUENCES, SHORTLIST, SHORTLIST_USES
from phrasense.run.schemas.words import CONTEXT_WORDS, VOCABULARY, WORD_SPACE
from phrasense.words.context_words import ContextWords
from phrasense.words.space import word_vectors

TOP = 100


def is_held_out(phrase: str) -> bool:
    return zlib.crc32(analyse(phrase).words[-1].encode()) % 2 == 1


def report(name: str, phrases: Sequence[str]) -> None:
    phrases = [phrase for phrase in phrases if not phrase_problem(phrase)][:TOP]
    held = [is_listed(phrase) for phrase in phrases if is_held_out(phrase)]
    print(f"{name}: {sum(map(is_listed, phrases))} of {len(phrases)} are listed", end="; ")
    print(f"in the held-out half, {sum(held)} of {len(held)}")
    print("  " + ", ".join(phrase + "*" * is_listed(phrase) for phrase in phrases))


def first_keys(table: pa.Table) -> pa.Array:
    return pc.list_element(table["keys"], 0)


def fit(run: Path, found: pa.Table, signs: dict[str, np.ndarray], words: ContextWords) -> None:
    shortlist = SHORTLIST.read(run / layout.SHORTLIST)
    paths = sorted(run.glob(layout.SHORTLIST_USES.format(source="*", shard="*")))
    uses = pa.concat_tables(map(SHORTLIST_USES.read, paths))
    places = as_numpy(pc.index_in(first_keys(shortlist), first_keys(found)))
    signs = {name: values[places] for name, values in signs.items()}
    signs |= context_signs(uses, len(shortlist), words)
    del signs["uncased"]
    cited = citations(shortlist, uses, range(len(shortlist)))
    labels = {row: is_listed(each.phrase) for row, each in cited if not is_held_out(each.phrase)}
    inputs = np.column_stack(list(signs.values()))[list(labels)]
    model = LogisticRegression().fit((inputs - inputs.mean(0)) / inputs.std(0), [*labels.values()])
    print(f"Fitted on {len(labels):,} candidates, of which {sum(labels.values())} are listed:")
    for name, weight in zip(signs, model.coef_[0] / inputs.std(0), strict=True):
        print(f"  {name} {weight:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    run = args.run
    report("Discovered", [row["phrase"] for row in DISCOVERIES.rows(run / layout.DISCOVERIES)])

    vocabulary = VOCABULARY.read(run / layout.VOCABULARY)
    context_words = ContextWords(CONTEXT_WORDS.read(run / layout.CONTEXT_WORDS))
    vectors = word_vectors(WORD_SPACE.read(run / layout.WORD_SPACE)["vector"])
    sequences = add_up(
        map(SEQUENCES.read, run.glob(layout.SEQUENCES.format(source="*", shard="*")))
    )
    found, signs = candidates(sequences, vocabulary, context_words, vectors)
    words, counts = vocabulary["word"].to_pylist(), as_numpy(found["count"])
    texts = [
        " ".join(filter(None, [words[first], JOINERS[joiner], DETERMINERS[own], words[last]]))
        for first, joiner, own, last in zip(*Parts.of(as_numpy(first_keys(found))), strict=True)
    ]
    commonest = (texts[row].split() for row in np.argsort(-counts))
    pairs = [own for own in commonest if len(own) == 2 and likeliest_part(own[0]) == "adjective"]
    report("The commonest adjective-noun pairs", [" ".join(own) for own in pairs[: 2 * TOP]])
    associated = np.argsort(-signs["association"] * np.log(counts))[: 2 * TOP]
    report("PMI times log frequency", [texts[row] for row in associated])
    if args.fit:
        fit(run, found, signs, context_words)


if __name__ == "__main__":
    main()
