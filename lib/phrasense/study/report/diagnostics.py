"""How far the results can be trusted: convergence, what the corpus covers, what was skipped."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median

import pyarrow.compute as pc

from phrasense.run import layout
from phrasense.run.schemas.attributes import PSEUDO_DOCUMENTS
from phrasense.run.schemas.corpus import DUPLICATES, SKIPPED
from phrasense.run.schemas.evaluation import HELD_OUT_COUNTS
from phrasense.run.schemas.idioms import Description
from phrasense.samplers.diagnostics import CONVERGED_RHAT
from phrasense.study.report.elements import Column, Line, Table, cells_of
from phrasense.study.report.idiom_tables import TASKS
from phrasense.study.report.results import Results
from phrasense.study.report.scores import Entrant

_EXAMPLES = 40


def topic_chains(run: Results) -> Table:
    lines: list[Line] = []
    for experiment in run.experiments:
        for seed, trace in experiment.traces.items():
            last = trace[-1]
            middle = min(trace, key=lambda point: abs(point["sweep"] - last["sweep"] / 2))
            lines.append(
                {
                    "Experiment": f"{experiment.gold}, {experiment.subset}",
                    "Topics": experiment.topics,
                    "Seed": str(seed),
                    "Sweeps": last["sweep"],
                    ("Log-likelihood a token", "halfway"): middle["log_likelihood"],
                    ("Log-likelihood a token", "at the end"): last["log_likelihood"],
                }
            )
    return Table(
        "convergence-topics",
        "The chains of Controlled LDA, at the chosen number of topics",
        lines,
        "A chain that still drifts in its second half wants more attributes.sweeps.",
        digits=3,
    )


def unconverged(phrases: list[Description]) -> list[Description]:
    return [row for row in phrases if (row["rhat"] or 0) > CONVERGED_RHAT]


def idiom_chains(run: Results) -> Table:
    lines: list[Line] = []
    for model, phrases in run.idioms.items():
        if sampled := [row for row in phrases if row["rhat"] is not None]:
            worst = max(sampled, key=lambda row: row["rhat"])
            sizes = [row["ess"] for row in sampled]
            lines.append(
                {
                    "Model": model,
                    "Phrases": len(sampled),
                    ("R-hat", "median"): median(row["rhat"] for row in sampled),
                    ("R-hat", f"over {CONVERGED_RHAT}"): len(unconverged(sampled)),
                    ("R-hat", "worst"): worst["rhat"],
                    ("R-hat", "for"): worst["phrase"],
                    ("Effective draws", "median"): round(median(sizes)),
                    ("Effective draws", "least"): round(min(sizes)),
                }
            )
    return Table(
        "convergence-idioms",
        "The chains of κ",
        lines,
        f"Above an R-hat of {CONVERGED_RHAT} a phrase's chains disagree: raise idioms.most_sweeps.",
    )


def corpus_files(run: Results) -> Table:
    counts: dict[str, Column] = {
        "sentences": "Sentences",
        "tokens": "Tokens",
        "without_tree": "Without a tree",
        "malformed": ("Left out", "malformed"),
        "too_long": ("Left out", "too long"),
    }
    total = {"file": "all files", "format": None} | {count: run.total(count) for count in counts}
    columns: dict[str, Column] = {"file": "File", "format": "Format", **counts}
    return Table(
        "corpus",
        "What was read",
        [cells_of(file, columns) for file in [total, *run.files]],
        "A sentence that comes without a tree is parsed only if it can matter.",
    )


def coverage(run: Results) -> Table:
    lines: list[Line] = []
    counted = Entrant("dependency_vsm", "multiply")
    for experiment in run.experiments:
        rows = experiment.attribute_scores(counted, "mpc")
        lines.append(
            {
                "Experiment": f"{experiment.gold}, {experiment.subset}",
                ("Scored attributes", "all"): len(rows),
                ("Scored attributes", "on no path"): sum(not row["training_size"] for row in rows),
                "Tokens": sum(row["training_size"] for row in rows),
                "Pairs seen": experiment.scores.value(Entrant(counted.model), "pairs_seen"),
            }
        )
    return Table(
        "coverage",
        "How much of the gold sets the corpus covers",
        lines,
        "Tokens are those of the attributes' pseudo-documents. Pairs seen is the share of gold "
        "(adjective, attribute) pairs that any path joins.",
    )


def path_yields(run: Results) -> Table:
    keys = ["kind", "role", "path"]
    counts = PSEUDO_DOCUMENTS.read(run.path(layout.PSEUDO_DOCUMENTS), [*keys, "count"])
    totals = counts.group_by(keys, use_threads=False).aggregate([("count", "sum")]).to_pylist()
    return Table(
        "paths",
        "What each path and pattern found",
        [
            {"Kind": r["kind"], "Finds": r["role"], "Name": r["path"], "Tokens": r["count_sum"]}
            for r in sorted(
                totals, key=lambda r: (r["kind"], r["role"], -r["count_sum"], r["path"])
            )
        ],
    )


def skipped(run: Results) -> Table:
    return Table(
        "skipped",
        "All that was left out",
        [*_skipped_sentences(run), *_held_out(run), *_skipped_phrases(run), *_unjudged_gold(run)],
        "results/corpus/SOURCE/skipped.parquet lists every unreadable sentence, and "
        "results/idioms/phrases.parquet every phrase.",
    )


def _left_out(what: str, number: int, why: str, where: str | None = None) -> Line:
    return {"What": what, "Number": number, "Why": why, "Such as": where}


def _skipped_sentences(run: Results) -> Iterator[Line]:
    numbers: Counter[str] = Counter()
    first: dict[str, str] = {}
    for source in run.sources:
        table = SKIPPED.read(run.path(layout.SOURCE, source=source) / "skipped.parquet")
        groups = table.group_by("problem", use_threads=False)
        summary = groups.aggregate([("file", "first"), ("line", "first"), ([], "count_all")])
        for row in summary.to_pylist():
            numbers[row["problem"]] += row["count_all"]
            first.setdefault(row["problem"], f"{row['file_first']}, line {row['line_first']}")
    for problem, number in numbers.most_common():
        yield _left_out("corpus sentences", number, problem, first[problem])
    if run.config.corpus.drop_duplicates:
        rows = DUPLICATES.read(run.path(layout.DUPLICATES), ["row"])["row"]
        yield _left_out("corpus sentences", pc.count(rows).as_py(), "repeats an earlier sentence")


def _held_out(run: Results) -> Iterator[Line]:
    counts = HELD_OUT_COUNTS.rows(run.path(layout.HELD_OUT_COUNTS))
    if number := sum(row["sentences"] for row in counts):
        yield _left_out("corpus sentences", number, "in a gold set, so no model learns from them")


def _skipped_phrases(run: Results) -> Iterator[Line]:
    by_reason: dict[tuple[str, str], list[str]] = defaultdict(list)
    for model, phrases in run.idioms.items():
        for row in (row for row in phrases if row["kappa"] is None):
            by_reason[model, row["reason"].partition(":")[0]].append(row["phrase"])
    for (model, reason), own in by_reason.items():
        examples = ", ".join(own[:_EXAMPLES]) + ", …" * (len(own) > _EXAMPLES)
        yield _left_out("phrases without a κ", len(own), f"{model}: {reason}", examples)


def _unjudged_gold(run: Results) -> Iterator[Line]:
    for name, task in TASKS.items():
        scores = run.scores[name].where(subset="all", metric="coverage")
        for row in scores.metrics:
            number = round(row["items"] * (1 - row["value"]))
            if number and scores.kind(Entrant(row["model"])) != "baseline":
                what = f"{task.items} of {row['gold']}"
                yield _left_out(what, number, f"{row['model']} gives no answer")
