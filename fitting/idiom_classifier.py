"""Fit resources/idiom_weights.json on MAGPIE, or score weights fitted without the scored idioms.

python -m fitting.idiom_classifier MAGPIE [--score TABLE ...] [--sample N] [--folds DIR]

MAGPIE and each TABLE have the columns phrase, sentence and label.
"""

import argparse
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from fitting.idiom_examples import Example, examples, fold_of, read, training_set
from phrasense.encoder.heads import fit_logistic
from phrasense.idioms.classifier import features
from phrasense.idioms.classifier.compounds import is_compound
from phrasense.idioms.classifier.judging import Classifier
from phrasense.idioms.classifier.regression import WEIGHTS, Regression, Weights, write_weights
from phrasense.idioms.lexicon import listed
from phrasense.run.schemas.idioms import LabelledUse

CREDIT = (
    "Fitted by fitting/idiom_classifier.py on the MAGPIE corpus (Hessel Haagsma, Johan Bos and "
    "Malvina Nissim 2020, CC BY 4.0), and on the model-labelled tables in fitting/."
)
FOLDS = 4
# These were chosen by cross-validation by idiom, on MAGPIE, SemEval and AStitch together.
_VARIANCE = 0.4  # of the prior on each weight
# How freely each group is weighed. A vector is first standardised to a length of about 1.
_VECTOR_SCALES = {"span": 1.0, "shift": 1.0, "unlisted_span": 1.5}
_PHRASE_SCALES = {"list": 2.0, "compound": 1.0}
_FORM_SCALES = {"form": 2.0}
_SOURCE_COUNTS = {"magpie": 1, "plain": 0.3, "compounds": 1, "written": 2, "novels": 1}
# So many examples hide their entry, to teach what an idiom that the list lacks looks like.
_HIDDEN, _HIDDEN_COMPOUNDS = 0.15, 0.55
_MIXED = 10  # sentences of each label


def encoded(training: Sequence[Example]) -> list[features.Features]:
    rng, entry_of, found = random.Random(0), cache(listed), []
    for use in (each.use for each in training):
        is_hidden = rng.random() < (_HIDDEN_COMPOUNDS if is_compound(use.phrase) else _HIDDEN)
        entry = None if is_hidden else entry_of(use.phrase)
        own = features.of_phrase(use.phrase, entry) | features.of_form(use)
        found.append(own | features.as_read(use, entry))
    return found


def fit(training: Sequence[Example], found: Sequence[features.Features]) -> Weights:
    literal = np.array([each.literal for each in training])
    counts = np.array([_SOURCE_COUNTS[each.source] for each in training])
    plain = _PHRASE_SCALES | _FORM_SCALES
    return Weights(
        _regression(found, _VECTOR_SCALES | plain, literal, counts),
        _regression(found, plain, literal, counts),
        _regression(found, _PHRASE_SCALES, literal, np.array([each.share for each in training])),
        sorted({each.use.phrase for each in training}),
    )


def _regression(
    found: Sequence[features.Features],
    scales: Mapping[str, float],
    literal: np.ndarray,
    counts: np.ndarray,
) -> Regression:
    groups = {name: np.array([own[name] for own in found], np.float32) for name in scales}
    factors = []
    for name, values in groups.items():
        spread = np.ones(values.shape[1])
        if name in _VECTOR_SCALES:
            spread = np.nanstd(values, axis=0) * np.sqrt(values.shape[1])
        factors.append(scales[name] / spread)
    values, factor = np.hstack(list(groups.values())), np.concatenate(factors, dtype=np.float32)
    means = np.nanmean(values, axis=0)
    inputs = np.c_[np.nan_to_num((values - means) * factor), np.ones(len(values), np.float32)]
    variances = np.append(np.full(len(means), _VARIANCE), 1)
    *weights, constant = fit_logistic(inputs, literal, variances, counts=counts)
    return Regression(list(scales), means, factor, np.array(weights), float(constant))


def fit_folds(training: Sequence[Example], found: Sequence[features.Features]) -> list[Weights]:
    """For each fold, weights that were fitted without its phrases."""
    folds = np.array([fold_of(each.use.phrase, FOLDS) for each in training])
    kept = (np.flatnonzero(folds != number).tolist() for number in range(FOLDS))
    return [fit([training[n] for n in own], [found[n] for n in own]) for own in kept]


def mixed(rows: Sequence[LabelledUse]) -> list[LabelledUse]:
    sizes = Counter((row["phrase"], row["literal"]) for row in rows)
    return [row for row in rows if min(sizes[row["phrase"], b] for b in (False, True)) >= _MIXED]


def score(models: Sequence[Weights], name: str, rows: Sequence[LabelledUse]) -> None:
    answered = list(examples(name, rows))
    gold = [each.literal for each in answered]
    for encoder in (True, False):
        judges = [Classifier(encoder=encoder, weights=weights) for weights in models]
        uses = (each.use for each in answered)
        found = np.concatenate([judges[fold_of(use.phrase, FOLDS)].literal([use]) for use in uses])
        scores = f1_score(gold, found > 0.5, average="macro"), roc_auc_score(gold, found)
        print(name, encoder, *np.round([len(answered) / len(rows), *scores], 3), sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("magpie", type=Path)
    parser.add_argument("--score", type=Path, nargs="+", default=[], metavar="TABLE")
    parser.add_argument("--sample", type=int, metavar="N", help="score N sentences of each table")
    parser.add_argument("--folds", type=Path, metavar="DIR", help="write each fold's weights there")
    args = parser.parse_args()
    training = training_set(read(args.magpie))
    found = encoded(training)
    if not (args.score or args.folds):
        write_weights(WEIGHTS, fit(training, found), CREDIT)
        return
    models = fit_folds(training, found)
    if args.folds:
        args.folds.mkdir(parents=True, exist_ok=True)
        for number, weights in enumerate(models):
            write_weights(args.folds / f"{number}.json", weights, CREDIT)
    print("table", "encoder", "answered", "macro_f1", "auc", sep="\t")
    for table in args.score:
        rows = mixed(read(table)) if table == args.magpie else read(table)
        sample = random.Random(0).sample(rows, min(args.sample or len(rows), len(rows)))
        score(models, table.name, sample)


if __name__ == "__main__":
    main()
