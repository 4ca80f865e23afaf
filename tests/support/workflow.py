"""Run the workflow as a user does, and see what it did."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pyarrow.parquet as pq
import yaml

CHECKOUT = Path(__file__).resolve().parents[2]
_WORKFLOW = "Snakefile config.yaml envs lib profiles resources rules workflow_scripts".split()  # noqa: SIM905
_JOB = re.compile(r"^\s*(?:local)?(?:rule|checkpoint) (\w+):$", re.MULTILINE)


def command(*arguments, workflow=CHECKOUT, cores=2):
    snakefile = str(workflow / "Snakefile")
    return [sys.executable, "-m", "snakemake", "-s", snakefile, f"--cores={cores}", *arguments]


def snakemake(folder, *arguments, succeeds=True, **options):
    return _printed(command(*arguments, **options), folder, succeeds)


def phrasense_run(folder, *arguments, succeeds=True):
    command = [sys.executable, "-m", "phrasense", "run", "--cores=2", *arguments]
    return _printed(command, folder, succeeds)


def _printed(arguments, folder, succeeds):
    result = subprocess.run(
        arguments,
        cwd=folder,
        # Else each of a run's hundred jobs would compile the library anew.
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert (result.returncode == 0) == succeeds, result.stdout[-5000:]
    return result.stdout


def jobs(output):
    """How many jobs of each rule a run, or a dry run, started."""
    return Counter(_JOB.findall(output))


def configure(folder, **sections):
    config = yaml.safe_load((folder / "config.yaml").read_text())
    for name, keys in sections.items():
        config[name] = config.get(name, {}) | keys if isinstance(keys, dict) else keys
    (folder / "config.yaml").write_text(yaml.safe_dump(config))


def copy_workflow(target):
    """A second checkout with new dates on every file, as after an upgrade."""
    target.mkdir()
    for name in _WORKFLOW:
        if (CHECKOUT / name).is_dir():
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(
                CHECKOUT / name, target / name, ignore=ignore, copy_function=shutil.copy
            )
        else:
            shutil.copy(CHECKOUT / name, target)
    return target


def dates(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*.parquet")}


def differing_tables(one, other):
    """The tables that two runs' results don't share. Parses are stored as jobs reach them."""
    names = {
        path.relative_to(folder)
        for folder in (one, other)
        for path in (folder / "results").rglob("*.parquet")
        if not any(path.is_relative_to(folder / "results" / own) for own in ("parses", "published"))
    }
    assert any(name.name == "metrics.parquet" for name in names)
    return sorted(str(name) for name in names if _contents(one / name) != _contents(other / name))


def _contents(path):
    # As text, in which NaN equals NaN.
    return repr(pq.read_table(path).to_pydict()) if path.exists() else None
