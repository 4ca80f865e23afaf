"""`phrasense run`: hand over to Snakemake."""

import argparse
import os
import re
import sys

from phrasense.cli.arguments import add_directory, add_files
from phrasense.files.locations import RESOURCES, ROOT
from phrasense.run.config.syntax import checked_yaml

# With these, Snakemake's own output is what was asked for. Short flags may be joined, as in -nF.
_OWN_OUTPUT = re.compile(
    r"-[fFk]*[npqlhSDtv].*|--(dry|verbose|quiet|logger|lint|list|summ|detailed|\w*graph|d3dag|dag"
    r"|help|report|unlock|debug|touch|delete|print|clean|archive|container|conda-c|version).*"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Other arguments go to Snakemake. With --verbose, it prints all that it does."
    add_directory(parser)
    add_files(parser, {"--configfile": "overrides DIR/config.yaml"})
    parser.add_argument("--slurm", action="store_true", help="submit the jobs to Slurm")


def run(args: argparse.Namespace) -> None:
    # Named outright, since a profiles/default in the current folder would take its place.
    options: list[object] = ["--workflow-profile", ROOT / "profiles" / "default"]
    if not any(map(_OWN_OUTPUT.fullmatch, args.snakemake)):
        options += ["--logger", "phrasense"]
    if args.configfile:
        options += ["--configfile", checked_yaml(args.configfile).absolute()]
    options += ["--profile", RESOURCES / "slurm"] if args.slurm else ["--cores", "all"]
    # Last, as an option of one value: one of several would swallow the user's targets.
    options += ["--snakefile", ROOT / "Snakefile", "--directory", args.directory]
    command = [sys.executable, "-m", "snakemake", *options, *args.snakemake]
    os.execv(sys.executable, list(map(str, command)))
