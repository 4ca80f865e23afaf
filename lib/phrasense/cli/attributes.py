"""`phrasense attributes`: which attributes each phrase is about."""

import argparse
import io
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from phrasense.attributes.selector import Answer, AttributeSelector
from phrasense.errors import PhrasenseError

_RANKS_SHOWN = 5


def run(args: argparse.Namespace) -> None:
    if not args.phrases:
        raise PhrasenseError("Give a phrase, such as 'hot summer', or - to read them from stdin.")
    selector = AttributeSelector(args.directory, args.model)
    for answer in selector.select_all(
        _phrases(args.phrases), min_confidence=args.min_confidence, explain=args.explain
    ):
        if args.json:
            print(_as_json(answer, selector.model))
        else:
            print("\n".join(map(_printable, _as_lines(answer, selector.model))))


def _phrases(given: Sequence[str]) -> Iterator[str]:
    for phrase in given:
        if phrase == "-":
            lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")
            yield from (line.removesuffix("\n") for line in lines)
            lines.detach()
        else:
            yield phrase


def _as_json(answer: Answer, model: str) -> str:
    record = vars(answer) | {"model": model}
    for key in ("reason", "explanation"):
        if record[key] is None:
            del record[key]
    return json.dumps(record, default=asdict)


def _as_lines(answer: Answer, model: str) -> Iterator[str]:
    if answer.selected is None:
        yield f"{answer.phrase}: unknown ({answer.reason})"
    else:
        verdict = ", ".join(answer.selected) or f"none, as {answer.reason}"
        yield f"{answer.phrase}: {verdict} (confidence {answer.confidence:.2f}, {model})"
        ranked = [f"{name} {share:.2f}" for name, share in answer.ranking[:_RANKS_SHOWN] if share]
        yield "  " + "  ".join(ranked)
    for role, evidence in (answer.explanation or {}).items():
        yield f"  from the {role} {getattr(answer, role)}:{'' if evidence else ' nothing'}"
        for each in evidence:
            seen = f"  (corpus count {each.count:,}, mostly as '{each.path}')" if each.count else ""
            yield f"    {each.attribute} {each.share:.3f}{seen}"
            if each.sentence:
                yield f"      {each.sentence}"


def _printable(line: str) -> str:
    """Phrases and corpus sentences may hold a terminal's control characters."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)
