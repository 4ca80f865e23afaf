"""`phrasense annotate`: every adjective and idiom in some documents."""

import argparse
import json
import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from phrasense.annotation.annotator import Annotator
from phrasense.annotation.counts import SURE, Tally
from phrasense.annotation.findings import Annotated
from phrasense.annotation.highlighting import explained, is_shown, pieces
from phrasense.annotation.tables import count_table, encoder_note, write_findings
from phrasense.cli.arguments import (
    add_by,
    add_directory,
    add_files,
    add_json,
    add_min_confidence,
    add_reading,
    reading_of,
)
from phrasense.cli.terminal import printable, progress_bar, show_downloads
from phrasense.corpus.documents import STANDARD_INPUT
from phrasense.corpus.parsers.loading import keep_torch_from_spacy
from phrasense.errors import PhrasenseError
from phrasense.files.output import check_output, output_file
from phrasense.files.streams import storable
from phrasense.files.tables.writing import check_suffix, write_table

_PAGES = (".html", ".htm")
_ADJECTIVE, _IDIOM, _LITERAL, _HEADING = "36", "1;33", "4", "1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="files or folders; - or none reads stdin")
    add_directory(parser, needs_run=False)
    add_files(
        parser,
        {
            "--inventory": "your own attributes, such as a product's aspects",
            "--phrases": "your own idioms, added to the built-in ones",
            "--attribute-labels": "as --labels of `attributes`",
            "--idiom-labels": "as --labels of `idioms`",
            "--output": "write .csv, .tsv, .xlsx, .jsonl, .parquet or .html",
        },
    )
    add("--no-lexicon", action="store_true", help="leave out the built-in idioms")
    add("--phrasal-verbs", action="store_true", help="find phrasal verbs too, as idioms")
    add_min_confidence(
        parser, f"give no attribute below P; --by counts those as unsure (its default: {SURE})"
    )
    add_reading(parser)
    add_by(parser)
    add_json(parser, "finding or count")


def run(args: argparse.Namespace) -> None:
    files = args.files or [STANDARD_INPUT]
    if not args.files and sys.stdin.isatty():
        raise PhrasenseError("Name a file to annotate, or pipe text in.")
    if args.output:
        check_suffix(args.output, *_PAGES)
        check_output(args.output, files)
    show_downloads()
    annotator = Annotator(
        args.directory,
        phrases=args.phrases,
        lexicon=not args.no_lexicon,
        phrasal_verbs=args.phrasal_verbs,
        inventory=args.inventory,
        attribute_labels=args.attribute_labels,
        idiom_labels=args.idiom_labels,
        # Counts need the unsure findings, to count them apart.
        min_confidence=0 if args.by else args.min_confidence or 0,
    )
    keep_torch_from_spacy(annotator.parser)
    tally = Tally(args.by, SURE if args.min_confidence is None else args.min_confidence)
    only_counts = args.by and not (args.output and args.output.suffix.lower() in _PAGES)
    note = encoder_note(args.directory)
    with progress_bar(bool(args.output or args.by) or not sys.stdout.isatty()) as progress:
        sentences = annotator.sentences(files, progress=progress, **reading_of(args))
        if only_counts:
            deque(tally.counting(sentences), maxlen=0)
        else:
            _give_findings(sentences, tally, note, args)
    if only_counts:
        _give_counts(tally, note, args)
    if args.output:
        print(f"Wrote {printable(str(args.output))}.", file=sys.stderr)


def _give_findings(
    sentences: Iterable[Annotated], tally: Tally, note: str | None, args: argparse.Namespace
) -> None:
    findings = (found for sentence in sentences for found in sentence.findings)
    lines = (json.dumps(found.as_dict()) + "\n" for found in findings)
    if not args.output:
        sys.stdout.writelines(lines if args.json else _view(sentences))
    elif args.output.suffix.lower() in _PAGES:
        from phrasense.annotation.page import write_page

        names = [storable(Path(file).name) for file in args.files if file != STANDARD_INPUT]
        title = ", ".join(names[:3]) + ", …" * (len(names) > 3)
        write_page(args.output, title or "Your text", sentences, tally, note)
    elif args.output.suffix.lower() == ".jsonl":
        with output_file(args.output) as partial, partial.open("w", encoding="utf-8") as file:
            file.writelines(lines)
    else:
        write_findings(args.output, findings, note)


def _give_counts(tally: Tally, note: str | None, args: argparse.Namespace) -> None:
    columns, rows = count_table(tally)
    if args.output:
        write_table(args.output, columns, rows, note)
    elif args.json:
        sys.stdout.writelines(json.dumps(row) + "\n" for row in rows)
    else:
        from tabulate import tabulate

        lines = [
            (
                *(printable(value) or "(empty)" for value in each.values),
                printable(each.name),
                each.count,
                each.unsure,
                f"{each.documents:,} of {each.of_documents:,}",
                f"{each.share:.0%} ({each.share_low:.0%} to {each.share_high:.0%})",
                f"{each.rate:,.1f} ({each.rate_low:,.1f} to {each.rate_high:,.1f})",
            )
            for each in tally.counts()
        ]
        headers = [*map(printable, tally.groups.by), "attribute or idiom", "uses", "unsure"]
        headers += ["documents", "share (95%)", "per 10,000 words"]
        print(tabulate(lines, headers, disable_numparse=True))


def _view(sentences: Iterable[Annotated]) -> Iterator[str]:
    """The sentences in which something was found, each with its findings below it."""
    in_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def styled(text: str, style: str | None) -> str:
        return f"\x1b[{style}m{printable(text)}\x1b[0m" if style and in_colour else printable(text)

    source = None
    for sentence in sentences:
        if not (shown := list(filter(is_shown, sentence.findings))):
            continue
        if sentence.source != source:
            yield "\n" * bool(source) + styled(sentence.source.document, _HEADING) + "\n"
            source = sentence.source
        text = ""
        for idiom, run in pieces(sentence):
            style = (_IDIOM if idiom.is_idiomatic else _LITERAL) if idiom else None
            text += "".join(
                styled(each.text, _ADJECTIVE if each.adjectives else style) for each in run
            )
        yield f"  {text}\n"
        yield from (f"      {printable(explained(found))}\n" for found in shown)
    if source is None:
        print("No attribute and no idiom was found.", file=sys.stderr)
