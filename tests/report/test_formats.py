import csv
import io
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.study.report import formats
from phrasense.study.report.elements import PValue, Score, Table

SPECIAL = r"50% of $5 & #1 a_b {x} ~^ \relax <b> | [y] *z --"
SCORES = Table(
    "scores",
    "Scores",
    [
        {"Model": "a_b", ("ESel", "F"): Score(0.612, 0.5, 0.7, 0.011, "D,P", True), "n": 1200},
        {"Model": "paper", ("ESel", "F"): -0.25, "p": PValue(0.0001), "unused": None},
    ],
    "A note on κ.",
)


def cells(text):
    return list(csv.reader(io.StringIO(text), delimiter="\t"))


def of_text(*texts):
    return Table("text", "Text", [{"Text": text, "n": 1} for text in texts])


def test_tsv_gives_each_part_of_a_score_a_column():
    assert cells(formats.tsv(SCORES)) == [
        [
            "Model",
            "ESel F",
            "ESel F low",
            "ESel F high",
            "ESel F seed_sd",
            "ESel F marks",
            "n",
            "p",
        ],
        ["a_b", "0.612", "0.5", "0.7", "0.011", "D,P", "1200", ""],
        ["paper", "-0.25", "", "", "", "", "", "0.0001"],
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-ish", "@SUM(A1)", "\t=1+1", "\r\n =1+1"])
def test_tsv_text_is_no_formula(text):
    assert cells(formats.tsv(of_text(text)))[1][0] == "'" + text.strip()


@given(st.text())
def test_any_text_stays_in_its_cell(text):
    written = formats.tsv(of_text(text))
    _, (cell, number) = cells(written)
    assert number == "1" and len(written.splitlines()) == 2
    assert not cell.startswith(("=", "+", "-", "@"))


def test_markdown_shows_scores_and_escapes_text():
    assert "**0.61**<sup>D,P</sup> ±0.01 [0.50, 0.70]" in formats.markdown(SCORES)
    assert "| a_b " in formats.markdown(SCORES)
    assert r"\<b\>\_x\_ \| \[a\](b)" in formats.markdown(of_text("<b>_x_ | [a](b)"))


@pytest.mark.parametrize("render", [formats.markdown, formats.plain, formats.latex])
def test_an_empty_table_says_so(render):
    assert formats.EMPTY in render(Table("none", "None", []))


def typeset(folder, sources):
    if not (shutil.which("pdflatex") and shutil.which("pdftotext")):
        pytest.skip("pdflatex or pdftotext is not on PATH")
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx,longtable}\begin{document}"
    body = "\\clearpage\n".join(sources)
    (folder / "paper.tex").write_text(f"{preamble}\n{body}\\end{{document}}\n", encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stdout[-2000:]
    assert not re.search(r"Overfull .hbox .* in alignment", result.stdout), "wider than the page"
    return subprocess.check_output(
        ["pdftotext", "-layout", "paper.pdf", "-"], cwd=folder, text=True
    )


def test_latex_prints_text_as_text(tmp_path):
    tables = (
        SCORES,
        of_text("a", "[x]", "*y", SPECIAL),
        of_text(*["row"] * 80),
        Table("no", "No", []),
    )
    printed = typeset(tmp_path, map(formats.latex, tables))
    for text in ("50%", "& #1", "{x}", r"\relax", "<b>", "[x]", "--", "[0.50, 0.70]", "<0.001"):
        assert text in printed
    assert printed.count("row") == 80


def test_a_long_table_of_many_models_fits_the_page(tmp_path):
    scores = {("κ", f"compositional_lda_{n}_extended"): Score(0.5, 0.25, 0.75) for n in range(5)}
    named = {"Phrase": "let the cat out of the bag at last", "Origin": "discovered", "Sentences": 9}
    printed = typeset(tmp_path, [formats.latex(Table("kappa", "κ", [named | scores] * 30))])
    assert printed.count("[0.25, 0.75]") == 150


def test_all_tables_of_a_run_compile(finished_run, tmp_path):
    paths = sorted((finished_run / "results/tables").glob("*.tex"))
    printed = typeset(tmp_path, (path.read_text(encoding="utf-8") for path in paths))
    assert f"Table {len(paths)}:" in printed
