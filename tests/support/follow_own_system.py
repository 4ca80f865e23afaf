"""Do what docs/own-system.md says, in the folder of a finished run on the small project.

`python tests/support/follow_own_system.py FOLDER` uses the phrasense of that Python, such as an
installed wheel's.
"""

import csv
import re
import shlex
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/own-system.md"
_BLOCK = re.compile(r"(?:as `(\w+\.py)`(?:(?!```).)*)?```(\w+)\n(.*?)```", re.DOTALL)


def follow(folder):
    """Gives all that the page's commands print."""

    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=folder, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, (arguments, done.stdout[-3000:], done.stderr[-3000:])
        return done.stdout

    printed = ""
    for name, language, text in _BLOCK.findall(PAGE.read_text(encoding="utf-8")):
        if name:
            (folder / name).write_text(text, encoding="utf-8")
        elif language == "yaml":
            with (folder / "config.yaml").open("a", encoding="utf-8") as config:
                config.write(text)
        elif language == "python":
            printed += run("-c", text)
        else:
            for program, *arguments in map(shlex.split, text.splitlines()):
                printed += run(*["-m", program] * (program != "python"), *arguments)
    return printed


def table(folder, name):
    with (folder / f"results/tables/{name}.tsv").open(encoding="utf-8", newline="") as file:
        return {row["Model"]: row for row in csv.DictReader(file, delimiter="\t")}


def check(folder, printed):
    for name in ("headline-wordnet", "table5-wordnet", "slices-wordnet-all", "models"):
        assert {"lookup", "nouns"} <= table(folder, name).keys(), name
    reported = float(table(folder, "attributes-wordnet-all")["lookup"]["Top-1"])
    assert reported > 0.2 and re.search(rf"^lookup +{reported:.3f} \[", printed, re.MULTILINE)
    # The planted nouns have one attribute each, and the corpus joins them to it.
    assert float(table(folder, "table2-planted")["nouns"]["MPC F"]) > 0.9
    assert float(table(folder, "usage-planted-all")["nouns"]["Accuracy"]) == 0.5
    assert "Yours: nouns" in (folder / "results/report.html").read_text(encoding="utf-8")


if __name__ == "__main__":
    check(Path(sys.argv[1]), follow(Path(sys.argv[1])))
    print("docs/own-system.md works as written.")
