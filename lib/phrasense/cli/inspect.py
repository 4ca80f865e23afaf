"""`phrasense inspect`: a corpus file as it is read."""

import argparse
import sys
from pathlib import Path

from phrasense.cli.arguments import add_reading, reading_of
from phrasense.corpus.inspection import as_conllu
from phrasense.corpus.readers.detection import resolve_format
from phrasense.corpus.reading import read_checked
from phrasense.errors import PhrasenseError
from phrasense.run.config.loading import load_config


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    add_reading(parser)


def run(args: argparse.Namespace) -> None:
    settings = load_config({"corpus": reading_of(args)}).corpus
    path = Path(args.file)
    file_format = resolve_format(path, settings)
    read, left_out, problem = 0, 0, ""
    for sentences, skipped, _ in read_checked(path, file_format, settings):
        for row in skipped.to_pylist():
            problem = row["problem"]
            print(f"{path}, line {row['line']}: {problem}", file=sys.stderr)
        sys.stdout.writelines(as_conllu(sentences, first_number=read + 1))
        read += sentences.num_rows
        left_out += skipped.num_rows
    print(f"{path}, as {file_format}: {read:,} sentences, {left_out:,} left out", file=sys.stderr)
    if left_out and not read:
        raise PhrasenseError(f"No sentence of {path} can be read as {file_format}: {problem}.")
