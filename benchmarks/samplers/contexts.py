"""Count matrices like those of sense induction: for each word, its contexts in a plain text.

    python benchmarks/samplers/contexts.py FOLDER --text FILE... --words WORD...

Beside each WORD.npz goes WORD.beta.npy, a prior in proportion to the words' frequency in the text.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import sparse

from phrasense.files.streams import lines

CONTEXTS = 1000
WINDOW = 10
STOP_WORDS = 100
PRIOR_MASS = 500


def contexts(tokens: list[str], word: str) -> tuple[sparse.csr_array, list[str]]:
    """Contexts × words, and the words."""
    places = [place for place, token in enumerate(tokens) if token == word][:CONTEXTS]
    windows = [tokens[max(at - WINDOW, 0) : at] + tokens[at + 1 : at + 1 + WINDOW] for at in places]
    docs = np.arange(len(windows)).repeat([len(window) for window in windows])
    names, words = np.unique(np.concatenate(windows), return_inverse=True)
    return sparse.csr_array((np.ones_like(docs), (docs, words))), names.tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--text", type=Path, nargs="+", required=True)
    parser.add_argument("--words", nargs="+", required=True)
    args = parser.parse_args()
    tokens: list[str] = []
    for path in args.text:
        for _, line in lines(path, None):
            tokens += re.findall("[a-z]{2,}", line.lower())
    frequency = Counter(tokens)
    stop_words = {word for word, _ in frequency.most_common(STOP_WORDS)} - set(args.words)
    tokens = [token for token in tokens if token not in stop_words]
    args.folder.mkdir(parents=True, exist_ok=True)
    for word in args.words:
        counts, names = contexts(tokens, word)
        beta = np.array([frequency[name] for name in names])
        np.save(args.folder / f"{word}.beta.npy", PRIOR_MASS * beta / beta.sum())
        sparse.save_npz(args.folder / f"{word}.npz", counts)
        print(f"{word}: {counts.shape}, {counts.sum():,} tokens")


if __name__ == "__main__":
    main()
