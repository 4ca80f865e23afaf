"""Micro-F1 of `opinions` beside keywords with VADER, with and without labels.

    python benchmarks/opinions/accuracy.py GOLD INVENTORY [--reworded INVENTORY]

GOLD has a row for each opinion: `sentence`, `attribute` and `polarity`. Each sentence is given as
a review of its own. Needs vaderSentiment.
"""

import argparse
import re
from collections import Counter
from collections.abc import Collection, Iterable

import pyarrow as pa
from tabulate import tabulate
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from phrasense.attributes.inventory import read_inventory
from phrasense.english.morphology import inflections
from phrasense.files.tables import read_table
from phrasense.opinions.analysis import Opinions

LABELLED = 100
# A sentence, an aspect and a polarity.
Answer = tuple[str, str, str]


def f1(found: set, gold: set) -> float:
    return 2 * len(found & gold) / max(len(found) + len(gold), 1)


def scores(
    found: Iterable[Answer], gold: Iterable[Answer], left_out: Collection[str] = ()
) -> list[float]:
    """For aspects, for aspects with polarity, and for complaints alone."""
    both = [{each for each in own if each[1] and each[0] not in left_out} for own in (found, gold)]
    return [
        f1(*({each[:2] for each in own} for own in both)),
        f1(*both),
        f1(*({each for each in own if each[2] == "negative"} for own in both)),
    ]


def keywords(sentences: Iterable[str], inventory: str) -> set[Answer]:
    """The inventory's words in any inflection, and the sign that VADER gives the sentence."""
    vader, found = SentimentIntensityAnalyzer(), set()
    patterns = {}
    for name, entry in read_inventory(inventory).items():
        words = entry.nouns + entry.adjectives or [name.lower()]
        forms = (re.escape(form) for word in words for form in inflections(word))
        patterns[name] = re.compile(rf"\b({'|'.join(forms)})\b", re.IGNORECASE)
    for sentence in sentences:
        polarity = "negative" if vader.polarity_scores(sentence)["compound"] < 0 else "positive"
        found |= {
            (sentence, name, polarity) for name in patterns if patterns[name].search(sentence)
        }
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold")
    parser.add_argument("inventory")
    parser.add_argument("--reworded", help="the same inventory, with other definitions")
    args = parser.parse_args()
    rows = read_table(args.gold, ["sentence", "attribute", "polarity"])
    gold = [(row["sentence"], row["attribute"], row["polarity"]) for row in rows]
    sentences = list(dict.fromkeys(each[0] for each in gold))
    reviews = pa.table({"text": sentences, "original": sentences})

    def answers(found: Opinions) -> list[Answer]:
        return [(each.columns["original"], each.attribute or "", each.polarity) for each in found]

    plain = Opinions(reviews, inventory=args.inventory)
    common = Counter(each[1:] for each in gold if each[1]).most_common(1)[0][0]
    lines = [
        ["the commonest answer", *scores({(each, *common) for each in sentences}, gold)],
        ["keywords and VADER", *scores(keywords(sentences, args.inventory), gold)],
        ["opinions", *scores(answers(plain), gold)],
    ]
    # The tool may cut a sentence of the gold set in two. The whole of it is then labelled.
    asked = [text for text, *_ in plain.to_check(LABELLED)]
    chosen = {
        next((s for s in sentences if s == text), None)
        or next((s for s in sentences if text in s), "")
        for text in asked
    }
    labels = pa.Table.from_pylist([row.cells for row in rows if row["sentence"] in chosen])
    taught = Opinions(reviews, inventory=args.inventory, labels=labels)
    for name, found in (("before", plain), ("after", taught)):
        lines.append(
            [
                f"the others, {name} {len(chosen)} are labelled",
                *scores(answers(found), gold, chosen),
            ]
        )
    print(tabulate(lines, ["", "aspects", "with polarity", "complaints"], floatfmt=".3f"))
    if args.reworded:
        other = Opinions(reviews, inventory=args.reworded)
        before, after = (Counter(each.attribute for each in own) for own in (plain, other))
        change = max(abs(after[name] / before[name] - 1) for name in before if name)
        print(f"Rewording changes an aspect's count by at most {change:.1%}.")


if __name__ == "__main__":
    main()
