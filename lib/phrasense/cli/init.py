"""`phrasense init`: start a project folder."""

from argparse import Namespace

from phrasense.errors import PhrasenseError
from phrasense.locations import ROOT


def run(args: Namespace) -> None:
    config = args.directory / "config.yaml"
    if config.exists():
        raise PhrasenseError(f"{config} exists already. Edit it, or move it away first.")
    args.directory.mkdir(parents=True, exist_ok=True)
    config.write_bytes((ROOT / "config.yaml").read_bytes())
    print(f"Wrote {config}. Set corpus.paths in it, then start `phrasense run` in its folder.")
