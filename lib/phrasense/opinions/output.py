"""Write opinions and their counts as tables, as a workbook or as a page."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from phrasense import __version__
from phrasense.files import StrPath
from phrasense.files.output import output_file
from phrasense.files.tables.writing import (
    Cells,
    Sheet,
    carried_names,
    check_suffix,
    columns_of,
    sheet_beside,
    write_sheets,
)
from phrasense.opinions.analysis import Opinions
from phrasense.opinions.aspects import terms_of
from phrasense.opinions.comparison import Comparison, Count, Difference
from phrasense.opinions.findings import Opinion
from phrasense.opinions.labels import NONE, WEIGHT
from phrasense.opinions.suggestion import Suggestion
from phrasense.opinions.tagger import POLARITIES

PAGES = (".html", ".htm")
_METHOD = {
    "Opinions": "A neural network finds each opinion's words, target and polarity. It learnt from "
    "product reviews (DMASTE, Xu et al. 2023) and from DynaSent (Potts et al. 2021).",
    "Counts": "A review counts once for an aspect however often it praises it, and once if it "
    "complains. Shares are of all the group's reviews. Their 95% intervals are Wilson's: they "
    "allow for the number of reviews, and not for the model's mistakes.",
    "Differences": "Each group is compared with all the others together by Fisher's exact test, "
    "with Bonferroni's correction. If the groups are alike, the chance that any difference is "
    "reported is at most 5%.",
}


def write_opinions(
    path: StrPath, found: Opinions, by: str | Sequence[str] = (), title: str = "Reviews"
) -> None:
    """A page or workbook has everything. Other tables have the opinions, or with `by` counts."""
    check_suffix(path, *PAGES)
    suffix = Path(path).suffix.lower()
    if suffix in PAGES:
        from phrasense.opinions.page import write_page

        write_page(path, title, found, [by] if isinstance(by, str) else by, method(found))
    elif suffix == ".xlsx":
        write_sheets(path, _workbook(found, found.compare(by)))
    elif by:
        write_sheets(path, [count_sheet(found.compare(by))])
    elif suffix == ".jsonl":
        with output_file(path) as partial, partial.open("w", encoding="utf-8") as file:
            file.writelines(json_lines(found))
    else:
        write_sheets(path, [_opinion_sheet(found, for_workbook=False)])


def json_lines(found: Opinions) -> Iterator[str]:
    return (json.dumps(opinion.as_dict(), default=str) + "\n" for opinion in found)


def count_sheet(comparison: Comparison) -> Sheet:
    """Each count says whether it is higher or lower than in the other groups, beyond chance."""
    marks = {"complaints_differ": "negative", "praise_differs": "positive"}
    differing = {
        each[:3]: "higher" if each.share > each.share_elsewhere else "lower"
        for each in comparison.differences()
    }
    rows = (
        [*each.group, *each[1:], *(differing.get((*each[:2], way)) for way in marks.values())]
        for each in comparison.counts()
    )
    return _by_group("summary", comparison, columns_of(Count) | dict.fromkeys(marks, str), rows)


def suggestion_sheet(found: Opinions) -> Sheet:
    columns = columns_of(Suggestion) | {"nouns": list, "adjectives": list}
    rows = [each._asdict() for each in found.suggest()]
    return Sheet("inventory", {name: columns[name] for name in Suggestion._fields}, rows)


def checking_sheet(found: Opinions, sentences: int) -> Sheet:
    """A sentence in which nothing was found has a row too."""
    columns = dict.fromkeys(["sentence", "text", "target", "attribute", "polarity"], str)
    rows: list[Cells] = []
    for sentence, weight, opinions in found.to_check(sentences):
        for cells in map(vars, opinions) if opinions else [{"attribute": None, "polarity": NONE}]:
            own = {name: cells.get(name) for name in columns} | {"sentence": sentence}
            rows.append(own | {"attribute": own["attribute"] or NONE, WEIGHT: weight})
    return Sheet("check", columns | {WEIGHT: float}, rows, _choices(found))


def method(found: Opinions) -> dict[str, str]:
    """How the figures came about, as headings and their paragraphs."""
    told = {"Source": f"{len(found.reviews):,} reviews, read by phrasense {__version__}."} | _METHOD
    if found.inventory:
        told["Aspects"] = (
            "An opinion that has one of an aspect's words, or is about one, counts for that "
            "aspect. Others get an aspect by their likeness to those, or count under (other)."
        )
        told |= {entry.name: "; ".join(terms_of(entry)) for entry in found.inventory}
    else:
        told["Targets"] = "Opinions are grouped by their target. Rare targets count under (other)."
    told["Accuracy"] = " ".join(accuracy_lines(found)) or "Not known: no labels were given."
    return told


def accuracy_lines(found: Opinions) -> list[str]:
    if not found.accuracy:
        return []
    count = found.accuracy[0].sentences
    heading = f"From your labels of {count:,} sentence{'s' * (count > 1)}, with 95% intervals:"
    return [heading, *(f"{str(each).capitalize()}." for each in found.accuracy)]


def _workbook(found: Opinions, comparison: Comparison) -> Iterator[Sheet]:
    yield count_sheet(comparison)
    if comparison.by:
        rows = ([*each.group, *each[1:]] for each in comparison.differences())
        yield _by_group("differences", comparison, columns_of(Difference), rows)
    yield _opinion_sheet(found, for_workbook=True)
    told = [{"topic": topic, "method": text} for topic, text in method(found).items()]
    yield Sheet("method", {"topic": str, "method": str}, told)


def _by_group(name: str, comparison: Comparison, figures: dict, rows: Iterator[list]) -> Sheet:
    columns = dict.fromkeys(carried_names(comparison.by, figures).values(), str) | figures
    return Sheet(name, columns, (dict(zip(columns, row, strict=True)) for row in rows))


def _opinion_sheet(found: Opinions, for_workbook: bool) -> Sheet:
    columns = columns_of(Opinion)
    rows = ((each.columns, {name: getattr(each, name) for name in columns}) for each in found)
    return sheet_beside("opinions", columns, rows, for_workbook)._replace(choices=_choices(found))


def _choices(found: Opinions) -> dict[str, list[str]]:
    names = [entry.name for entry in found.inventory]
    return {"attribute": [*names, NONE], "polarity": [*POLARITIES, NONE]}
