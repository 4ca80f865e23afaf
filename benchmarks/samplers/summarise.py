"""Print the table, and draw the plot, of cases that measure.py recorded.

    python benchmarks/samplers/summarise.py CASE.json... --plot FILE.png

A problem's target lies 0.01 a token under the median of the peers' chains after 1,000 sweeps. A
tool's time is its median over seeds, and a case's is the sum over its problems.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from measure import PEER_SWEEPS, PEERS
from tabulate import tabulate

Run = dict[str, Any]

MARGIN = 0.01
HOLD_FACTOR = 4
TOOLS = {
    "phrasense": ("ours", "#0072B2"),
    "cold": ("ours, uniform start", "#56B4E9"),
    "mallet": ("MALLET", "#D55E00"),
    "tomotopy": ("tomotopy", "#009E73"),
}


def finished_peers(runs: list[Run]) -> list[Run]:
    return [run for run in runs if run["tool"] in PEERS and run["sweeps"][-1] == PEER_SWEEPS]


def final(runs: list[Run]) -> float:
    return float(np.median([run["likelihood"][-1] for run in runs]))


def time_to_reach(run: Run, target: float, factor: int) -> float:
    """When the chain is first at the target, and so on average up to `factor` times the sweeps."""
    sweeps, likelihood = np.array(run["sweeps"]), np.array(run["likelihood"])
    for at in np.flatnonzero(likelihood >= target):
        if likelihood[at:][sweeps[at:] <= factor * sweeps[at]].mean() >= target:
            return float(run["seconds"][at])
    return np.inf


def times(runs: list[Run], factor: int = 1) -> dict[str, float]:
    target, by_tool = final(finished_peers(runs)) - MARGIN, defaultdict(list)
    for run in runs:
        by_tool[run["tool"]].append(time_to_reach(run, target, factor))
    return {tool: float(np.median(seconds)) for tool, seconds in by_tool.items()}


def row(name: str, problems: list[list[Run]]) -> dict[str, str]:
    """The ratios are to whichever peer is the faster on each problem."""
    first = [times(runs) for runs in problems]
    cells = {"": name}
    for tool, (label, _) in TOOLS.items():
        seconds = np.array([each[tool] for each in first if tool in each])
        missed = np.isinf(seconds).sum()
        cells[label] = f"{seconds.sum():.2f} s" if seconds.size else ""
        if missed:
            cells[label] = f"missed {missed} of {seconds.size}"
    for label, found in (("ratio", first), ("held", [times(r, HOLD_FACTOR) for r in problems])):
        peer = sum(min(each.get(tool, np.inf) for tool in PEERS) for each in found)
        cells[f"faster peer, {label}"] = f"{peer:.2f} s"
        cells[label] = f"{sum(each['phrasense'] for each in found) / peer:.2f}"
    gaps = [
        final([run for run in runs if run["tool"] == "phrasense"]) - final(finished_peers(runs))
        for runs in problems
    ]
    ratios = [
        np.median([run["perplexity"] for run in runs if run["tool"] == "phrasense"])
        / np.median([run["perplexity"] for run in finished_peers(runs)])
        for runs in problems
        if runs[0].get("perplexity")
    ]
    cells["perplexity, ours to theirs"] = f"{np.mean(ratios):.3f}" if ratios else ""
    return cells | {"final gap": f"{np.mean(gaps):+.3f}"}


def draw(axes: Any, title: str, runs: list[Run]) -> None:
    target = final(finished_peers(runs)) - MARGIN
    for run in runs:
        label, colour = TOOLS[run["tool"]]
        label = label if run["seed"] == 1 else ""
        axes.plot(run["seconds"], run["likelihood"], color=colour, linewidth=1, label=label)
    axes.axhline(target, color="black", linestyle=":", linewidth=1, label="target")
    bottom = min(target - 0.4, *(run["likelihood"][-1] - 0.1 for run in runs))
    axes.set(title=title, xscale="log", xlabel="CPU seconds", ylim=(bottom, target + 0.1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--plot", type=Path, required=True)
    args = parser.parse_args()
    figure = Figure(figsize=(10, 3.3 * ((len(args.cases) + 1) // 2)), layout="constrained")
    totals: list[dict[str, str]] = []
    details: list[dict[str, str]] = []
    for place, path in enumerate(args.cases, 1):
        problems, case = defaultdict(list), path.stem.lstrip("0123456789 ")
        for run in json.loads(path.read_text()):
            problems[run["problem"]].append(run)
        totals.append(row(case, list(problems.values())))
        rows = {name: row(name, [runs]) for name, runs in problems.items()}
        details += rows.values()
        worst = max(rows, key=lambda name: float(rows[name]["ratio"]))
        axes = figure.add_subplot((len(args.cases) + 1) // 2, 2, place)
        draw(axes, f"{case}: {worst}", problems[worst])
    figure.axes[0].legend(loc="lower right", fontsize="small")
    figure.supylabel("log p(w, z) a token")
    figure.savefig(args.plot, dpi=100)
    for table in (details, totals):
        print(tabulate(table, "keys", "github", disable_numparse=True), end="\n\n")


if __name__ == "__main__":
    main()
