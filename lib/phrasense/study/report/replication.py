"""The verdicts on the first paper's claims, and its models on a test set matched to its own."""

from phrasense.run import layout
from phrasense.run.schemas.attributes import CLAIMS
from phrasense.study.attributes.evaluation.claims import TOO_FEW
from phrasense.study.attributes.evaluation.matched import MATCHED, MOST_SPARSE, SIZE
from phrasense.study.report.catalogue import PAPER_MODELS, SET_METRICS, SIGNS, paper
from phrasense.study.report.elements import Line, Score, Table
from phrasense.study.report.results import Run
from phrasense.study.report.scores import Entrant


def verdicts(run: Run) -> Table:
    title = "Do Hartung and Frank's claims hold on this corpus?"
    if not run.config.attributes.scores_semcor:
        return Table("claims", title, [], "They are tested on SemCor, which this run leaves out.")
    lines: list[Line] = [
        {
            "Claim": row["claim"],
            "Verdict": row["verdict"],
            "Difference in F": None
            if row["verdict"] == TOO_FEW
            else Score(row["difference"], row["low"], row["high"]),
            "Measured as": row["measured"],
            "Phrases": row["phrases"],
        }
        for row in CLAIMS.rows(run.locate(layout.CLAIMS))
    ]
    note = (
        "On the adjective-noun phrases of all of SemCor, with ESel. A claim holds if the whole 95% "
        "interval is above 0, and is reversed if it is below. Documents are resampled."
    )
    return Table("claims", title, lines, note)


def matched(run: Run) -> Table:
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
