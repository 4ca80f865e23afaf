"""`phrasense score`: score tables of predictions beside the run's models."""

import argparse
import json
from pathlib import Path
from typing import Any

from tabulate import tabulate

from phrasense.cli.arguments import add_directory, add_json
from phrasense.cli.terminal import printable
from phrasense.study.bench.queries import score
from phrasense.study.bench.systems import system_name

# Of each task's metrics that are printed, the first is the one whose tests are.
_SHOWN = ("top1", "top5", "esel_f1", "macro_f1", "accuracy", "auc", "spearman", "coverage")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_directory(parser)
    parser.add_argument("name", metavar="NAME", help="the gold set, as for `phrasense gold`")
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="id, and attribute, literal or kappa"
    )
    add_json(parser, "score and each test")


def run(args: argparse.Namespace) -> None:
    rows = score(args.directory, args.name, args.files)
    if args.json:
        print(*map(json.dumps, rows), sep="\n")
        return
    rows = [row for row in rows if row["subset"] == rows[0]["subset"]]
    scores = {(row["system"], row["metric"]): row for row in rows if "value" in row}
    metrics = [metric for metric in _SHOWN if any(metric == key[1] for key in scores)]
    lines = [
        [printable(system), *(_cell(scores.get((system, metric))) for metric in metrics)]
        for system in dict.fromkeys(key[0] for key in scores if key[1] == "coverage")
    ]
    print(f"{args.name}, {rows[0]['split']} split, with 95% intervals")
    print(tabulate(lines, ["system", *metrics], disable_numparse=True))
    for system in map(system_name, args.files):
        lines = [
            [
                printable(row["other" if sign > 0 else "system"]),
                f"{sign * row['difference']:+z.3f}",
                *(f"{row[key]:.4f}" for key in ("p_value", "holm_p_value")),
            ]
            for row in rows
            for sign, side in ((1, "system"), (-1, "other"))
            if "other" in row and (row[side], row["metric"]) == (system, metrics[0])
        ]
        headers = [f"{printable(system)} against", f"gain in {metrics[0]}", "p", "p (Holm)"]
        print(f"\n{tabulate(lines, headers, disable_numparse=True)}")


def _cell(row: dict[str, Any] | None) -> str:
    if row is None:
        return ""
    interval = "" if row["low"] is None else f" [{row['low']:z.3f}, {row['high']:z.3f}]"
    return f"{row['value']:z.3f}{interval}"
