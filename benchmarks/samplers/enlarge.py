"""Simulate the count matrix of a corpus several times as large.

    python benchmarks/samplers/enlarge.py COUNTS.npz LARGER.npz [--times 10]

Multiplying the counts would leave no rare words. Instead each document goes on as a Pitman-Yor
process whose base is a second one, shared by all. Each discount is the Good-Turing share of
singletons, so cells and vocabulary keep growing as they did in the real text.
"""

import argparse
from pathlib import Path

import numpy as np
from scipy import sparse

STEPS = 100


def enlarge(counts: sparse.csr_array, times: float, rng: np.random.Generator) -> sparse.csr_array:
    lengths = counts.sum(axis=1)
    tables = np.bincount(counts.indices)
    cell_discount, word_discount = (counts.data == 1).mean(), (tables == 1).mean()
    # A word's tables are the times that a document drew it from the base.
    seats = counts.astype(bool).astype(np.int64)
    for scale in np.geomspace(1, times, STEPS + 1)[1:]:
        docs, words, drawn_from_base = [], [], []
        tables = seats.sum(axis=0)
        base = np.append(np.maximum(tables - word_discount, 0), word_discount * tables.size)
        base, n_words = base / base.sum(), tables.size
        for doc in np.flatnonzero(lengths):
            row = slice(*counts.indptr[doc : doc + 2])
            freed = cell_discount * seats.data[row]
            weights = np.append(counts.data[row] - freed, freed.sum())
            wanted = round(scale * lengths[doc]) - counts.data[row].sum()
            *repeats, novel = rng.multinomial(wanted, weights / weights.sum())
            fresh = rng.choice(base.size, novel, p=base)
            unseen = np.flatnonzero(fresh == tables.size)
            fresh[unseen] = n_words + np.arange(unseen.size)
            n_words += unseen.size
            words.append(np.append(counts.indices[row].repeat(repeats), fresh))
            docs.append(np.full(wanted, doc))
            drawn_from_base.append(np.arange(wanted) >= wanted - novel)
        cells, shape = (np.concatenate(docs), np.concatenate(words)), (lengths.size, n_words)
        is_table = np.concatenate(drawn_from_base).astype(np.int64)
        counts, seats = counts.copy(), seats.copy()
        counts.resize(shape)
        seats.resize(shape)
        counts = counts + sparse.csr_array((np.ones_like(is_table), cells), shape=shape)
        seats = seats + sparse.csr_array((is_table, cells), shape=shape)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("counts", type=Path)
    parser.add_argument("larger", type=Path)
    parser.add_argument("--times", type=float, default=10)
    args = parser.parse_args()
    counts = sparse.csr_array(sparse.load_npz(args.counts)).sorted_indices()
    larger = enlarge(counts, args.times, np.random.default_rng(0))
    sparse.save_npz(args.larger, larger)
    print(f"{larger.shape}: {larger.sum():,} tokens in {larger.nnz:,} cells")


if __name__ == "__main__":
    main()
