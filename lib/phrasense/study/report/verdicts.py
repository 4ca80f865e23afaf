"""The verdicts on the first paper's claims, and its models on a test set matched to its own."""

from collections.abc import Sequence

from phrasense.run import layout
from phrasense.run.schemas.attributes import Claim
from phrasense.study.attributes.evaluation.claims import HOLDS, REVERSED, TOO_FEW, UNDECIDED
from phrasense.study.attributes.evaluation.matched import MATCHED, MOST_SPARSE, SIZE
from phrasense.study.report.catalogue import PAPER_MODELS, SELECTIONS, SET_METRICS, SIGNS, paper
from phrasense.study.report.elements import Line, Score, Table
from phrasense.study.report.results import Results
from phrasense.study.report.scores import Entrant, having

_METHOD = (
    "On the adjective-noun phrases of all of SemCor. A claim holds if the whole 95% interval is "
    "above 0, and is reversed if it is below. The interval allows for the choice of documents, and "
    "for the spread between C-LDA's seeds, which stands after ±."
)


def scope(row: Claim) -> str:
    """Such as `ten attributes, ESel, +`, without a setting whose values the claim compares."""
    parts = (
        row["attributes"] and f"{row['attributes']} attributes",
        SELECTIONS.get(row["selection"] or ""),
        SIGNS.get(row["composition"] or ""),
    )
    return ", ".join(filter(None, parts))


def _line(row: Claim) -> Line:
    difference = Score(row["difference"], row["low"], row["high"], row["seed_sd"])
    alone = " (one seed)" * (row["seeds"] == 1 and row["verdict"] in (HOLDS, REVERSED))
    return {
        "Claim": row["claim"],
        "Measured as": row["measured"],
        "Setting": scope(row),
        "Verdict": row["verdict"] + alone,
        "Difference in F": None if row["verdict"] == TOO_FEW else difference,
    }


def elsewhere(row: Claim, claims: Sequence[Claim]) -> str:
    """The settings with the opposite verdict by name, and how many have each of the others."""
    others = [o for o in having(claims, claim=row["claim"], measured=row["measured"]) if o != row]
    named = HOLDS if row["verdict"] == REVERSED else REVERSED
    parts = []
    for verdict in dict.fromkeys([named, HOLDS, REVERSED, UNDECIDED]):
        if own := having(others, verdict=verdict):
            which = f" ({'; '.join(map(scope, own))})" * (verdict == named)
            parts.append(f"{verdict.removeprefix('is ')} in {len(own)}{which}")
    return ", ".join(parts)


def verdicts(run: Results) -> Table:
    title = f"Do Hartung and Frank's claims hold on {run.corpus_description}?"
    if not run.claims:
        return Table("claims", title, [], "They are tested on SemCor, which this run leaves out.")
    lines = [
        _line(row) | {"In other settings": elsewhere(row, run.claims)}
        for row in having(run.claims, main=True)
    ]
    return Table(
        "claims", title, lines, f"In the settings in which the paper makes them. {_METHOD}"
    )


def every_setting(run: Results) -> Table:
    lines = [_line(row) | {"Phrases": row["phrases"]} for row in run.claims]
    title = f"The claims in every setting, on {run.corpus_description}"
    return Table("claims-every-setting", title, lines, _METHOD)


def matched(run: Results) -> Table:
    title = "The paper's models on a test set like the paper's (ESel)"
    scores = run.scores["attributes"].where(gold=layout.SEMCOR_GOLD, subset=MATCHED)
    if not scores.where(metric="f1"):
        return Table(MATCHED, title, [], " ".join(row["note"] or "" for row in scores.metrics))
    lines: list[Line] = []
    for model, name in PAPER_MODELS.items():
        lines.append({"Model": name})
        for composition, sign in SIGNS.items():
            system = Entrant(model, composition)
            for metric, column in SET_METRICS.items():
                lines[-1][sign, column] = scores.score(system, metric)
            lines[-1][sign, "Answered"] = scores.answered(system)
            lines[-1][sign, "Paper's F"] = paper()["ten"][composition][model]["esel"][2]
    note = (
        f"{SIZE} of SemCor's phrases, spread as evenly over the ten attributes as the data allow. "
        f"As in the paper, at most {MOST_SPARSE} have a word without a vector from the patterns."
    )
    return Table(MATCHED, title, lines, note)
