"""`phrasense run`: hand over to Snakemake."""

import os
import sys
from argparse import Namespace

from phrasense.config.syntax import checked_yaml
from phrasense.locations import RESOURCES, ROOT


def run(args: Namespace) -> None:
    options = []
    if args.configfile:
        options += ["--configfile", checked_yaml(args.configfile).absolute()]
    options += ["--profile", RESOURCES / "slurm"] if args.slurm else ["--cores", "all"]
    # Last, as an option of one value: one of several would swallow the user's targets.
    options += ["--snakefile", ROOT / "Snakefile", "--directory", args.directory]
    command = [sys.executable, "-m", "snakemake", *options, *args.snakemake]
    os.execv(sys.executable, list(map(str, command)))
