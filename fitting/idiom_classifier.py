"""Fit resources/idiom_weights.json on MAGPIE, or score weights fitted without the scored idioms.

python fitting/idiom_classifier.py MAGPIE RUN [--score TABLE ...] [--folds DIR]

MAGPIE and each TABLE have the columns phrase, sentence and label. RUN is the folder of a finished
run, from whose corpus the weight of the corpus's evidence is learnt.
"""

import argparse
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from fitting import idiom_examples as fitting
from fitting.idiom_examples import Example, Settings
from phrasense.files.locations import RESOURCES
from phrasense.idioms.classifier import features
from phrasense.idioms.classifier.regression import WEIGHTS, Weights, write_weights
from phrasense.idioms.classifier.subject_matter import NO_EVIDENCE, Topics
from phrasense.idioms.lexicon import shipped_lexicon
from phrasense.idioms.model import Material
from phrasense.idioms.user_tables import read_usage_gold
from phrasense.phrases.matching import find_use
from phrasense.phrases.phrase import phrase_problem
from phrasense.run import layout
from phrasense.run.config.idioms import Sampling, UsageGold
from phrasense.run.schemas.idioms import LabelledUse

CREDIT = (
    "Fitted by fitting/idiom_classifier.py on the MAGPIE corpus (Hessel Haagsma, Johan Bos and "
    "Malvina Nissim 2020, CC BY 4.0), and on the model-labelled resources/idiom_uses.tsv."
)
FOLDS = 10


def read(path: Path) -> list[LabelledUse]:
    return read_usage_gold(UsageGold(path=str(path)))


def encoded(rows: Iterable[LabelledUse], source: fitting.Source, topics: Topics) -> list[Example]:
    examples = []
    for row in rows:
        phrase, sentence = row["phrase"], row["sentence"]
        if not phrase_problem(phrase) and (use := find_use(phrase, sentence)):
            found = features.of_use(use, shipped_lexicon().get(phrase), topics)
            examples.append(Example(use, row["literal"], source, found))
    return examples


def training_set(magpie: Sequence[LabelledUse], topics: Topics) -> list[Example]:
    return [
        *encoded(fitting.sampled(magpie, Settings()), "magpie", topics),
        *encoded(fitting.plain_phrases(magpie), "plain", topics),
        *encoded(read(RESOURCES / "idiom_uses.tsv"), "written", topics),
    ]


def fit_folds(training: Sequence[Example]) -> list[Weights]:
    """For each fold, weights that were fitted without its phrases."""
    return [
        fitting.fit([e for e in training if fitting.fold_of(e.use.phrase, FOLDS) != n], Settings())
        for n in range(FOLDS)
    ]


def score(models: Sequence[Weights], tables: Sequence[Path], topics: Topics) -> None:
    print("table", "encoder", "corpus", "answered", "macro_f1", "auc", sep="\t")
    for table in tables:
        examples = encoded(rows := read(table), "magpie", topics)
        gold = [each.literal for each in examples]
        for encoder, corpus in product([True, False], repeat=2):
            log_odds = np.empty(len(examples))
            for row, each in enumerate(examples):
                weights = models[fitting.fold_of(each.use.phrase, FOLDS)]
                model = (weights.with_encoder if encoder else weights.without_encoder).use
                found = each.features | ({} if corpus else {"corpus": np.array(NO_EVIDENCE)})
                log_odds[row] = model.log_odds(model.inputs(found))
            scores = f1_score(gold, log_odds > 0, average="macro"), roc_auc_score(gold, log_odds)
            answered = len(examples) / len(rows)
            print(table.name, encoder, corpus, *np.round([answered, *scores], 3), sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("magpie", type=Path)
    parser.add_argument("run", type=Path)
    parser.add_argument("--score", type=Path, nargs="+", metavar="TABLE")
    parser.add_argument("--folds", type=Path, metavar="DIR", help="write each fold's weights there")
    args = parser.parse_args()
    files = layout.locate_all(args.run, layout.IDIOM_INPUTS, priors="grounded")
    topics = Material(files, Sampling()).topics
    training = training_set(read(args.magpie), topics)
    if not (args.score or args.folds):
        write_weights(WEIGHTS, fitting.fit(training, Settings()), CREDIT)
        return
    models = fit_folds(training)
    if args.folds:
        args.folds.mkdir(parents=True, exist_ok=True)
        for number, weights in enumerate(models):
            write_weights(args.folds / f"{number}.json", weights, CREDIT)
    if args.score:
        score(models, args.score, topics)


if __name__ == "__main__":
    main()
