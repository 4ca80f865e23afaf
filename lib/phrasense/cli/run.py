"""`phrasense run`: hand over to Snakemake."""

import os
import sys
from argparse import Namespace

from phrasense.errors import PhrasenseError
from phrasense.locations import RESOURCES, ROOT


def run(args: Namespace) -> None:
    options = []
    if args.configfile:
        if not args.configfile.is_file():
            raise PhrasenseError(f"--configfile: there is no file {args.configfile.absolute()}.")
        options += ["--configfile", args.configfile.absolute()]
    options += ["--profile", RESOURCES / "slurm"] if args.slurm else ["--cores", "all"]
    # Last, as an option of one value: one of several would swallow the user's targets.
    options += ["--snakefile", ROOT / "Snakefile", "--directory", args.directory]
    command = [sys.executable, "-m", "snakemake", *options, *args.snakemake]
    os.execv(sys.executable, command)
