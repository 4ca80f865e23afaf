"""docs/finding-idioms.md runs as written."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from phrasense.cli.main import main
from support.workflow import CHECKOUT


@pytest.mark.slow
def test_the_commands_give_what_the_page_shows(tmp_path, monkeypatch, capsys):
    page = (CHECKOUT / "docs/finding-idioms.md").read_text(encoding="utf-8")
    fetching, indexing, *queries = re.findall(r"```sh\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    subprocess.run(["sh", "-ec", fetching + indexing], check=True)

    # The queries share a process, so that the models load once.
    printed = []
    for command in "".join(queries).splitlines():
        program, *arguments = shlex.split(command)
        assert (program, main(arguments)) == ("phrasense", 0)
        own = capsys.readouterr().out
        assert own or "--output" in arguments, command
        printed += [line.split() for line in own.splitlines()]
    shown = "".join(re.findall(r"```text\n(.*?)```", page, re.DOTALL)).splitlines()
    rows = [line.split() for line in shown if line.startswith(("cold ", "austen", "chesterton"))]
    # A row's name and count. What the models say of it may differ a little between processors.
    assert len(rows) > 4 and all(any(row[:2] == own[:2] for own in printed) for row in rows)
    assert "cold approbation" in Path("cold.html").read_text(encoding="utf-8")
    assert 'data-attribute="SIZE"' in Path("alice.html").read_text(encoding="utf-8")
