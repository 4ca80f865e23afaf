"""`phrasense attributes`: which attributes each phrase is about."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict

from phrasense.attributes.answers import Evidence
from phrasense.attributes.selector import Answer, AttributeSelector, write_answers
from phrasense.cli.arguments import add_files, add_min_confidence, add_phrases, add_sheet
from phrasense.cli.terminal import given_phrases, printable, show_downloads, with_hint
from phrasense.errors import PhrasenseError
from phrasense.files.tables import InSheet

_RANKS_SHOWN = 5
_READ = ("phrase", "adjective", "noun")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_phrases(parser)
    add_files(
        parser,
        {
            "--inventory": "a table of your own attributes to choose among",
            "--labels": "a table of phrases and their attributes to learn from",
            "--input": "answer rows of phrase, or of adjective and noun; and of sentence",
            "--output": "write a table: .csv, .tsv, .xlsx, .jsonl or .parquet",
        },
    )
    parser.add_argument(
        "--explain", action="store_true", help="show what each word gave, with corpus sentences"
    )
    add_min_confidence(parser, "select nothing where the confidence is below P")
    add_sheet(parser)


def run(args: argparse.Namespace) -> None:
    if bool(args.phrases) == bool(args.input):
        raise PhrasenseError(
            "Give a phrase, such as 'hot summer', or - to read them from stdin, or else --input F."
        )
    if args.output and (args.json or args.explain):
        raise PhrasenseError("--output writes a table, so leave out --json and --explain.")
    show_downloads()
    selector = AttributeSelector(args.directory, args.model, args.inventory, args.labels)
    options = {"min_confidence": args.min_confidence or 0, "explain": args.explain}
    if args.input:
        answers = selector.select_table(InSheet(args.input, args.sheet), **options)
    else:
        answers = selector.select_all(with_hint(given_phrases(args.phrases)), **options)
    if args.output:
        count = write_answers(args.output, answers)
        print(f"Wrote {count:,} row{'s' * (count != 1)} to {args.output}.", file=sys.stderr)
        return
    for answer in answers:
        if args.json:
            print(_as_json(answer, selector.model))
        else:
            print("\n".join(map(printable, _as_lines(answer, selector.model))))


def _as_json(answer: Answer, model: str) -> str:
    record = vars(answer) | {"model": model}
    for key in ("reason", "explanation", "columns"):
        if record[key] is None:
            del record[key]
    return json.dumps(record, default=lambda v: asdict(v) if isinstance(v, Evidence) else str(v))


def _as_lines(answer: Answer, model: str) -> Iterator[str]:
    if answer.selected is None:
        yield f"{answer.phrase}: unknown ({answer.reason})"
    elif not answer.ranking:
        yield f"{answer.phrase}: none, as {answer.reason} ({model})"
    else:
        verdict = ", ".join(answer.selected) or f"none, as {answer.reason}"
        whose = "" if answer.selected else f" in {answer.ranking[0][0]}"
        yield f"{answer.phrase}: {verdict} (confidence {answer.confidence:.2f}{whose}, {model})"
        ranked = [f"{name} {share:.2f}" for name, share in answer.ranking[:_RANKS_SHOWN] if share]
        yield "  " + "  ".join(ranked)
    if (answer.figurative or 0) >= 0.5:
        yield f"  figurative ({answer.figurative:.2f})"
    if answer.adjective and f"{answer.adjective} {answer.noun}" != answer.phrase:
        noun = f"the noun '{answer.noun}'" if answer.noun else "no noun"
        adjective = "negated adjective" if answer.negated else "adjective"
        yield f"  read as the {adjective} '{answer.adjective}' with {noun}"
    if others := {k: v for k, v in (answer.columns or {}).items() if k.lower() not in _READ}:
        yield "  " + "; ".join(f"{name}: {cell}" for name, cell in others.items())
    for role, evidence in (answer.explanation or {}).items():
        if not getattr(answer, role):
            continue
        yield f"  from the {role} {getattr(answer, role)}:{'' if evidence else ' nothing'}"
        for each in evidence:
            seen = f"  (corpus count {each.count:,}, mostly as '{each.path}')" if each.count else ""
            yield f"    {each.attribute} {each.share:.3f}{seen}"
            if each.sentence:
                yield f"      {each.sentence}"
