"""`phrasense idioms`: how literal phrases are, or a phrase in each sentence of a table."""

import argparse
import json
import math
import sys
from collections.abc import Iterator

from phrasense.cli.arguments import add_files, add_phrases, add_sheet
from phrasense.cli.terminal import given_phrases, printable, show_progress, with_hint
from phrasense.errors import PhrasenseError
from phrasense.files.tables import InSheet, read_table
from phrasense.files.tables.rows import cell_text
from phrasense.idioms.answer_tables import describe_table, judge_table, label_of
from phrasense.idioms.queries import Idioms, Verdict
from phrasense.run.schemas.idioms import Description
from phrasense.samplers.diagnostics import CONVERGED_RHAT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_phrases(parser)
    add_files(
        parser,
        {
            "--input": "judge each row of a table of phrase, sentence",
            "--labels": "learn from a table of phrase, sentence, label",
            "--output": "write the answers as a table",
        },
    )
    add_sheet(parser)


def run(args: argparse.Namespace) -> None:
    if bool(args.phrases) == bool(args.input):
        raise PhrasenseError(
            "Give either phrases, such as 'hot dog', or --input with a table of phrase, sentence."
        )
    show_progress()
    if args.json and args.output:
        raise PhrasenseError("Give --json or --output, not both. An output file may end in .jsonl.")
    idioms = Idioms(args.directory, args.model, args.labels)
    if not args.output:
        answered = _print(idioms, args)
    elif args.input:
        answered = judge_table(idioms, InSheet(args.input, args.sheet), args.output)
    else:
        answered = describe_table(idioms, list(given_phrases(args.phrases)), args.output)
    if skipped := answered.count(False):
        print(f"{skipped:,} of {len(answered):,} could not be judged.", file=sys.stderr)


def _print(idioms: Idioms, args: argparse.Namespace) -> list[bool]:
    rows: list[Verdict] | list[Description]
    if args.input:
        table = read_table(InSheet(args.input, args.sheet), ["phrase", "sentence"])
        rows = verdicts = idioms.judge((row["phrase"], row["sentence"]) for row in table)
        names = list(dict.fromkeys(name for row in table for name in row.given))
        own = ([cell_text(row.given.get(name)) for name in names] for row in table)
        texts = list(map(_judgement, verdicts, own))
        if table and not args.json:
            print("\t".join(map(printable, ["literal", "label", *names])))
    else:
        rows = described = idioms.describe(with_hint(given_phrases(args.phrases)))
        texts = ["\n".join(map(printable, _description(row))) + "\n" for row in described]
    for row, text in zip(rows, texts, strict=True):
        # Chains that are stuck apart have an infinite R-hat, which JSON can't write.
        finite = {key: None if value == math.inf else value for key, value in row.items()}
        print(json.dumps(finite) if args.json else text)
    return [row["reason"] is None for row in rows]


def _judgement(row: Verdict, cells: list[str]) -> str:
    if row["literal"] is None:
        verdict = f"-\tnot judged ({row['reason']})"
    else:
        verdict = f"{row['literal']:.2f}\t{label_of(row['literal'])}"
    return "\t".join([verdict, *map(printable, cells)])


def _description(row: Description) -> Iterator[str]:
    if row["reason"]:
        yield f"{row['phrase']}: {row['reason']}"
        return
    count = row["sentences"]
    source = f"{count:,} sentence{'s' * (count != 1)}" if count else "the phrase alone"
    yield (
        f"{row['phrase']}: κ {row['kappa']:.2f} (95%: {row['low']:.2f} to {row['high']:.2f}; "
        f"1 is always literal), from {source}, by {row['model']}"
    )
    if row["rhat"] and row["rhat"] > CONVERGED_RHAT:
        yield f"  The chains disagree (R-hat {row['rhat']:.2f}). Raise idioms.most_sweeps."
    if row["omega"]:
        shares = zip(row["words"], row["omega"], strict=True)
        yield "  ω: " + ", ".join(f"{word} {share:.2f}" for word, share in shares)
    for sense in row["senses"]:
        kind = f"literal, as {sense['word']!r}" if sense["word"] else "its own sense"
        yield f"  {sense['share']:.0%} {kind}: {', '.join(sense['top_words'])}"
        yield from (f"      {example}" for example in sense["examples"])
