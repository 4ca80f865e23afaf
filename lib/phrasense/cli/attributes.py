"""`phrasense attributes`: which attributes each phrase is about."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict

from phrasense.attributes.selector import Answer, AttributeSelector
from phrasense.cli.terminal import given_phrases, printable
from phrasense.errors import PhrasenseError

_RANKS_SHOWN = 5


def run(args: argparse.Namespace) -> None:
    if not args.phrases:
        raise PhrasenseError("Give a phrase, such as 'hot summer', or - to read them from stdin.")
    selector = AttributeSelector(args.directory, args.model)
    for answer in selector.select_all(
        given_phrases(args.phrases), min_confidence=args.min_confidence, explain=args.explain
    ):
        if args.json:
            print(_as_json(answer, selector.model))
        else:
            print("\n".join(map(printable, _as_lines(answer, selector.model))))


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
    if answer.adjective and f"{answer.adjective} {answer.noun}" != answer.phrase:
        noun = f"the noun '{answer.noun}'" if answer.noun else "no noun"
        adjective = "negated adjective" if answer.negated else "adjective"
        yield f"  read as the {adjective} '{answer.adjective}' with {noun}"
    for role, evidence in (answer.explanation or {}).items():
        if not getattr(answer, role):
            continue
        yield f"  from the {role} {getattr(answer, role)}:{'' if evidence else ' nothing'}"
        for each in evidence:
            seen = f"  (corpus count {each.count:,}, mostly as '{each.path}')" if each.count else ""
            yield f"    {each.attribute} {each.share:.3f}{seen}"
            if each.sentence:
                yield f"      {each.sentence}"
