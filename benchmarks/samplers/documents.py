"""Count matrices of ordinary documents: NLTK's Reuters news and its movie reviews.

python benchmarks/samplers/documents.py FOLDER

Each corpus gives NAME.npz, and NAME.held-out.npz with further documents over the same words.
"""

import argparse
from pathlib import Path

from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from phrasense.files.downloads import nltk_folder

# The documents to fit, and those to hold out.
SIZES = {"reuters": (3_000, 1_000), "movie_reviews": (1_000, 300)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (fitted, held_out) in SIZES.items():
        files = sorted(nltk_folder(name).glob("*/*"), key=lambda path: path.name[::-1])
        texts = [path.read_text("latin-1") for path in files[: fitted + held_out]]
        words = CountVectorizer(token_pattern="[a-z]{2,}", stop_words="english", min_df=2)
        counts = words.fit_transform(texts[:fitted])
        sparse.save_npz(folder / f"{name}.npz", counts)
        sparse.save_npz(folder / f"{name}.held-out.npz", words.transform(texts[fitted:]))
        print(f"{name}: {counts.shape}, {counts.sum():,} tokens")


if __name__ == "__main__":
    main()
