"""`phrasense senses`: a word's senses in the corpus."""

import argparse
import json

from phrasense.cli.arguments import add_directory, add_json
from phrasense.cli.concordance import add_where
from phrasense.cli.terminal import printable, show_progress
from phrasense.idioms.word_queries import senses


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)
    parser.add_argument("word", metavar="WORD")
    add_where(parser)
    add_json(parser, "sense")


def run(args: argparse.Namespace) -> None:
    show_progress()
    found = senses(args.directory, args.word, args.where)
    if args.json:
        print(*map(json.dumps, found), sep="\n")
        return
    print(printable(f"{found[0]['word']}: {found[0]['frequency']:,} uses"))
    for sense in found:
        words = ", ".join(sense["top_words"])
        label = " ".join(filter(None, [sense["gloss"], words and f"[{words}]"]))
        print(f"{sense['sense']:3}. {sense['share']:.0%}: {label}")
        for example in sense["examples"]:
            print(printable(f"       {example}"))
