"""Write all of the report's files."""

from pathlib import Path

from phrasense import layout
from phrasense.report import contents, figures, formats
from phrasense.report.elements import Table, one_line
from phrasense.report.findings import extremes
from phrasense.report.idiom_tables import TASKS, fitted_note
from phrasense.report.page import page
from phrasense.report.provenance import references
from phrasense.report.run import Run, by_kappa

TABLE_FORMATS = {"tsv": formats.tsv, "tex": formats.latex, "md": formats.markdown}
_PHRASES_NAMED = 4
_WHERE = f"""\
The report:     {layout.REPORT["page"]}
For a paper:    {"{tables}/, {figures}/, {references}".format(**layout.REPORT)}
Every score:    {layout.METRICS}, {layout.SIGNIFICANCE}
"""


def write_report(run: Run) -> None:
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


def summary(run: Run) -> str:
    """What a run prints as it ends."""
    phrases = next(iter(run.idioms.values()), [])
    idioms = f"Idioms: {len(by_kappa(phrases)):,} of {len(phrases):,} phrases judged\n"
    for kind, rows in zip(("idiomatic", "literal"), extremes(phrases), strict=True):
        named = (f"{one_line(row['phrase'])} ({row['kappa']:.2f})" for row in rows[:_PHRASES_NAMED])
        idioms += f"  surely {kind} (κ): {', '.join(named)}\n" if rows else ""
    fitted = [fitted_note(run.scores[task].where(subset="all")) for task in TASKS]
    notices = [f"{notice.strip()}\n" for notice in (*fitted, run.notice) if notice]
    return "\n".join([*map(formats.plain, contents.headlines(run)), idioms, *notices, _WHERE])
