"""Run the workflow as a user does, and see what it did.

`python tests/support/workflow.py ONE OTHER` fails unless two runs have the same tables.
"""

import multiprocessing
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pyarrow.parquet as pq
import yaml

CHECKOUT = Path(__file__).resolve().parents[2]
_WORKFLOW = "Snakefile config.yaml envs lib profiles resources rules workflow_scripts".split()  # noqa: SIM905
_JOB = re.compile(r"^\s*(?:local)?(?:rule|checkpoint) (\w+):$", re.MULTILINE)
# Most of a dry run is importing, so each run is forked from a process that has done that.
# It has none of phrasense, which a copy of the workflow must load for itself.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    ["snakemake.cli", "snakemake.report.html_reporter", "nbformat", "smart_open", "pytest"]
    + ["pyarrow.parquet", "scipy.sparse", "scipy.special"]
)


def command(*arguments, workflow=CHECKOUT, cores=2):
    snakefile = str(workflow / "Snakefile")
    return [sys.executable, "-m", "snakemake", "-s", snakefile, f"--cores={cores}", *arguments]


def snakemake(folder, *arguments, succeeds=True, **options):
    line = command(*map(str, arguments), **options)[3:]
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as log:
        process = _FORKS.Process(target=_snakemake, args=(line, folder, _environment(), log.name))
        process.start()
        process.join()
        printed = log.read()
    assert (process.exitcode == 0) == succeeds, printed[-5000:]
    return printed


def _snakemake(arguments, folder, environment, log):
    from snakemake.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, sys.dont_write_bytecode = ["snakemake", *arguments], False
    with open(log, "ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    main(arguments)


def phrasense_run(folder, *arguments, succeeds=True):
    result = subprocess.run(
        [sys.executable, "-m", "phrasense", "run", "--cores=2", *arguments],
        cwd=folder,
        env=_environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
        timeout=1200,  # so that a run that hangs fails its test
    )
    assert (result.returncode == 0) == succeeds, result.stdout[-5000:]
    return result.stdout


def _environment():
    # Else each of a run's hundred jobs would compile the library anew.
    return dict(os.environ, PYTHONDONTWRITEBYTECODE="")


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


def differing_tables(one, other, whole=True):
    """The tables that two runs' results don't share. Parses are stored as jobs reach them.

    If the other run isn't `whole`, only its own tables are compared.
    """
    names = {
        path.relative_to(folder)
        for folder in ((one, other) if whole else [other])
        for path in (folder / "results").rglob("*.parquet")
        if not any(path.is_relative_to(folder / "results" / own) for own in ("parses", "published"))
    }
    assert any(name.name == "metrics.parquet" or not whole for name in names)
    return sorted(str(name) for name in names if _contents(one / name) != _contents(other / name))


def _contents(path):
    # As text, in which NaN equals NaN.
    return repr(pq.read_table(path).to_pydict()) if path.exists() else None


if __name__ == "__main__":
    if differing := differing_tables(*map(Path, sys.argv[1:])):
        sys.exit(f"These differ: {differing}")
    print("All tables are equal.")
