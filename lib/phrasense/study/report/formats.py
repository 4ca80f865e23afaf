"""A table as TSV, LaTeX, Markdown and plain text. In each, text stays text."""

import csv
import io
import re

from tabulate import LATEX_ESCAPE_RULES, tabulate

from phrasense.study.report.elements import Cell, Score, Table, one_line

EMPTY = "Nothing to show for this run."
_SCORE_PARTS = ("low", "high", "seed_sd", "marks")
_ROWS_ON_A_PAGE = 25
_LONG_TEXT, _LONG_HEADER = 35, 8
# Roughly, a longtable's line in letters, and the share of it that a column of scores takes.
_LETTERS_A_LINE, _SCORE_WIDTH = 85, 0.1
_GREEK = {"κ": "kappa", "λ": "lambda", "ρ": "rho", "ω": "omega", "Δ": "Delta"}
_LATEX = str.maketrans(
    LATEX_ESCAPE_RULES
    | {letter: rf"$\{name}$" for letter, name in _GREEK.items()}
    # At the start of a row, [ and * would be read as part of the line break before it.
    | {"[": "{[}", "]": "{]}", "*": "{*}", "|": r"\textbar{}", "-": "-{}"}
)


def tsv(table: Table) -> str:
    """A score's interval, deviation and marks get columns of their own."""
    columns: dict[str, list[Cell]] = {}
    for name, column in zip(_flat_headers(table), table.columns, strict=True):
        cells = table.cells(column)
        columns[name] = [cell.value if isinstance(cell, Score) else cell for cell in cells]
        for part in _SCORE_PARTS:
            values = [getattr(cell, part) if isinstance(cell, Score) else None for cell in cells]
            if any(value not in (None, "") for value in values):
                columns[f"{name} {part}"] = values
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(map(_tsv_cell, row) for row in [columns, *zip(*columns.values(), strict=True)])
    return text.getvalue()


def _tsv_cell(cell: Cell) -> Cell:
    if isinstance(cell, str):
        # A spreadsheet would run these as formulas.
        return re.sub(r"^(?=[=+\-@])", "'", one_line(cell))
    return f"{cell:.6g}" if isinstance(cell, float) else cell


def markdown(table: Table) -> str:
    rows = [[_markdown_cell(table, line.get(c)) for c in table.columns] for line in table.lines]
    body = _tabulate(table, rows, list(map(_markdown_text, _flat_headers(table))), "pipe")
    parts = f"**{_markdown_text(table.title)}**", body, _markdown_text(table.note)
    return "\n\n".join(filter(None, parts)) + "\n"


def _markdown_text(text: str) -> str:
    # An underscore inside a word is not emphasis, and models' names are full of them.
    return re.sub(r"([\\`*|<>\[\]&$~]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", text)


def _markdown_cell(table: Table, cell: Cell) -> str:
    text = _markdown_text(table.shown(cell))
    if not isinstance(cell, Score):
        return text
    text = (f"**{text}**" if cell.best else text) + (cell.marks and f"<sup>{cell.marks}</sup>")
    return " ".join(filter(None, [text, cell.spread, cell.interval]))


def plain(table: Table) -> str:
    """For a terminal: the values alone."""
    rows = [[table.shown(line.get(column)) for column in table.columns] for line in table.lines]
    headers = ["\n".join(header) if table.groups else header[1] for header in table.headers]
    return f"{table.title}\n{_tabulate(table, rows, headers, 'simple')}\n"


def _flat_headers(table: Table) -> list[str]:
    return [" ".join(filter(None, header)) for header in table.headers]


def _tabulate(table: Table, rows: list[list[str]], headers: list[str], style: str) -> str:
    if not rows:
        return EMPTY
    sides = ["right" if numeric else "left" for numeric in table.numeric]
    return tabulate(rows, headers, style, disable_numparse=True, colalign=sides)


def latex(table: Table) -> str:
    """A float, or a longtable where the rows would not fit on a page."""
    # LaTeX gives the table a number of its own.
    title = re.sub(r"^(Table \d)\w?: (.*)", r"\2, after Hartung and Frank's \1", table.title)
    caption = rf"\caption{{{_latex_text(f'{title}. {table.note}'.strip())}}}"
    caption += rf"\label{{tab:{table.name}}}"
    rows = [
        _latex_row([_latex_cell(table, line.get(column)) for column in table.columns])
        for line in table.lines
    ]
    is_long = len(rows) > _ROWS_ON_A_PAGE
    columns, head = f"{{{_latex_columns(table, is_long)}}}", _latex_head(table, is_long)
    if is_long:
        parts = [
            r"{\scriptsize\setlength{\tabcolsep}{3pt}",
            rf"\begin{{longtable}}{columns}",
            *[caption + r"\\", *head, r"\endfirsthead", *head, r"\endhead", *rows, r"\bottomrule"],
            r"\end{longtable}}",
        ]
    else:
        body = [
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            *[rf"\begin{{tabular}}{columns}", *head, *rows, r"\bottomrule", r"\end{tabular}}"],
        ]
        parts = [r"\begin{table}\centering\small", *(body if rows else [EMPTY]), caption]
        parts.append(r"\end{table}")
    return "\n".join([r"% \usepackage{booktabs,graphicx,longtable}", *parts, ""])


def _latex_columns(table: Table, is_long: bool) -> str:
    """A longtable can't be scaled, so its text wraps to share what the numbers leave of a line."""
    letters = [
        0 if numeric else max(len(header[1]), *map(len, map(table.shown, table.cells(column))))
        for column, header, numeric in zip(table.columns, table.headers, table.numeric, strict=True)
    ]
    room = 1 - _SCORE_WIDTH * sum(table.numeric) - 0.02 * sum(map(bool, letters))
    widths = [0.5 / sum(n > _LONG_TEXT for n in letters) if n > _LONG_TEXT else 0 for n in letters]
    if is_long:
        wanted = [min(n, _LONG_TEXT) + _LONG_HEADER if n else 0 for n in letters]
        is_tight = sum(letters) > room * _LETTERS_A_LINE
        widths = [max(room, 0.15) * n / sum(wanted) if is_tight and n else 0 for n in wanted]
    return "".join(
        rf"p{{{width:.3f}\linewidth}}" if width else "r" if numeric else "l"
        for width, numeric in zip(widths, table.numeric, strict=True)
    )


def _latex_head(table: Table, is_long: bool) -> list[str]:
    spans, rules, first = [], "", 1
    for name, span in table.groups:
        spans.append(rf"\multicolumn{{{span}}}{{c}}{{{_latex_text(name)}}}")
        rules += rf"\cmidrule(lr){{{first}-{first + span - 1}}}" if name else ""
        first += span
    upper = [_latex_row(spans), rules] if spans else []
    names = _latex_row(
        [
            rf"\rotatebox{{90}}{{{_latex_text(name)}}}"
            if is_long and numeric and len(name) > _LONG_HEADER
            else _latex_text(name)
            for (_, name), numeric in zip(table.headers, table.numeric, strict=True)
        ]
    )
    return [r"\toprule", *upper, names, r"\midrule"]


def _latex_row(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _latex_text(text: str) -> str:
    return text.translate(_LATEX)


def _latex_cell(table: Table, cell: Cell) -> str:
    text = _latex_text(table.shown(cell))
    if not isinstance(cell, Score):
        return text
    text = rf"\textbf{{{text}}}" if cell.best else text
    text += cell.marks and rf"\textsuperscript{{{cell.marks}}}"
    text += cell.spread and rf"\,{{\tiny {cell.spread}}}"
    if not cell.interval:
        return text
    stacked = rf"{text}\\[-3pt]{{\tiny {cell.interval}}}\rule[-6pt]{{0pt}}{{0pt}}"
    return r"\begin{tabular}[t]{@{}r@{}}" + stacked + r"\end{tabular}"
