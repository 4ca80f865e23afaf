"""Write all of the report's files."""

from pathlib import Path
from textwrap import fill, shorten

from phrasense.run import layout
from phrasense.study.report import (
    attribute_tables,
    contents,
    exploring,
    figures,
    formats,
    idiom_tables,
    opening,
)
from phrasense.study.report.elements import Table, one_line
from phrasense.study.report.findings import extremes
from phrasense.study.report.idiom_tables import TASKS, fitted_note
from phrasense.study.report.page import page
from phrasense.study.report.provenance import references
from phrasense.study.report.results import Results

TABLE_FORMATS = {"tsv": formats.tsv, "tex": formats.latex, "md": formats.markdown}
_PHRASES_NAMED = 4
_WIDTH, _MOST_LINES = 100, 12
_NO_CORPUS = (
    "readings and sentence_classifier are the default models of queries. They come fitted on other "
    "text, so their scores say little about this corpus."
)
_WHERE = f"""\
The report:     {layout.REPORT["page"]}
For a paper:    {"{tables}/, {figures}/, {references}".format(**layout.REPORT)}
Every score:    {layout.METRICS}, {layout.SIGNIFICANCE}
"""


def write_report(run: Results) -> None:
    """The page, the summary, the references, and the folders of tables and figures."""
    paths = layout.locate_all(run.folder, layout.REPORT)
    table_folder, figure_folder = paths["tables"], paths["figures"]
    for folder in (table_folder, figure_folder):
        folder.mkdir(exist_ok=True)
    sections = contents.sections(run)
    for block in (b for section in sections for group in section.groups for b in group.blocks):
        if isinstance(block, Table):
            for suffix, render in TABLE_FORMATS.items():
                _write(table_folder / f"{block.name}.{suffix}", render(block))
        else:
            figures.save(block, figure_folder)
    cited = references(run)
    _write(paths["references"], cited)
    _write(paths["summary"], summary(run))
    _write(paths["page"], page(run, sections, figure_folder, cited))


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")


def summary(run: Results) -> str:
    """What a run prints as it ends: the user's own inputs first, and few tables."""
    corpus = f"The corpus: {one_line(run.corpus_description)}."
    results = opening.attribute_result(run), opening.idiom_result(run)
    paragraphs = [corpus, *opening.own_inputs(run), *(result.sentence for result in results)]
    parts = ["".join(f"{fill(text, _WIDTH)}\n" for text in paragraphs)]
    if run.own_attributes:
        words = exploring.attribute_words(run)
        lines = [f"{line['Attribute']}: {line['Adjectives']}" for line in words.lines]
        shown = (f"  {shorten(line, _WIDTH - 2)}" for line in lines[:_MOST_LINES])
        parts.append("\n".join([words.title, *shown, ""]))
    phrases = next(iter(run.idioms.values()), [])
    for kind, rows in zip(("idiomatic", "literal"), extremes(phrases), strict=True):
        named = (f"{one_line(row['phrase'])} ({row['kappa']:.2f})" for row in rows[:_PHRASES_NAMED])
        line = f"Surely {kind} (share of literal uses): {', '.join(named)}"
        parts[0] += f"{fill(line, _WIDTH)}\n" * bool(rows)
    first_gold = attribute_tables.headline(*next(iter(run.golds.items())))
    parts += map(formats.plain, [first_gold, *idiom_tables.headlines(run)])
    fitted = [fitted_note(run.scores[task].where(subset="all")) for task in TASKS]
    parts += [f"{fill(notice, _WIDTH)}\n" for notice in fitted if notice]
    parts += [f"{fill(_NO_CORPUS, _WIDTH)}\n"]
    return "\n".join([*parts, _WHERE])
