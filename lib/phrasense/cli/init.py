"""`phrasense init`: start a project folder."""

import argparse

from phrasense.cli.arguments import add_directory
from phrasense.errors import PhrasenseError
from phrasense.files.locations import ROOT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)


def run(args: argparse.Namespace) -> None:
    config = args.directory / "config.yaml"
    if config.exists():
        raise PhrasenseError(f"{config} exists already. Edit it, or move it away first.")
    args.directory.mkdir(parents=True, exist_ok=True)
    config.write_bytes((ROOT / "config.yaml").read_bytes())
    print(f"Wrote {config}. Set corpus.paths in it, then start `phrasense run` in its folder.")
