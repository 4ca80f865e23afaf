"""Hartung and Frank's Tables 1 to 7, counts and correlations: this run's beside the paper's."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, harmonic_mean

import numpy as np

from phrasense.phrases.pairs import Pair
from phrasense.run import layout
from phrasense.run.config.attributes import WORDNET_GOLD
from phrasense.run.schemas.attributes import ADJECTIVE_LINKS, GLOSS_PHRASES
from phrasense.study.attributes.selection import entropy_selection
from phrasense.study.report.catalogue import (
    FACTORS,
    PAPER_MODELS,
    SELECTIONS,
    SET_METRICS,
    SIGNS,
    paper,
)
from phrasense.study.report.elements import Aside, Line, PValue, Score, Table
from phrasense.study.report.results import Results, ScoredExperiment
from phrasense.study.report.scores import SIGNIFICANT, Entrant, Scoreboard, having

Experiments = Mapping[str, ScoredExperiment]
# The system of the paper's analyses, with ESel.
ANALYSED = Entrant("controlled_lda", "multiply")
_LARGE = ("all", "property")
_SAMPLE_OF_EACH = 7
_NAMES_SHOWN = 3
_MARKS = (
    f"A raised letter means better (p < {SIGNIFICANT}) than the model of that letter: "
    + ", ".join(f"{name[0]} is {name}" for name in PAPER_MODELS.values())
    + ". In the paper's rows it marks a difference either way."
)


def counts(run: Results) -> Table:
    links = ADJECTIVE_LINKS.rows(run.path(layout.ADJECTIVE_LINKS))
    phrases = GLOSS_PHRASES.rows(run.path(layout.GLOSS_PHRASES))
    from_wordnet = {
        "adjectives": ("Adjective synsets with an attribute", len({r["synset"] for r in links})),
        "phrases": ("Phrases in their glosses", len(phrases)),
        "attributes": ("Their attributes", len({a for r in phrases for a in r["attributes"]})),
    }
    lines: list[Line] = [
        {"Set": "WordNet", "Count": label, "Paper": paper()["wordnet"][key]}
        | {("This run", WORDNET_GOLD): ours}
        for key, (label, ours) in from_wordnet.items()
    ]
    labels = {
        "attributes": "Attributes",
        "development": "Development phrases",
        "test": "Test phrases",
        "sparse": "Scored phrases that are sparse",
        "topics": "Topics",
    }
    for subset, theirs in paper()["experiments"].items():
        ours = {g: _sizes(each[subset]) for g, each in run.golds.items() if subset in each}
        lines += [
            {"Set": subset, "Count": label, "Paper": theirs.get(key)}
            | {("This run", gold): sizes[key] for gold, sizes in ours.items()}
            for key, label in labels.items()
            if key != "sparse" or key in theirs
        ]
    return Table("counts", "The data, beside the paper's", lines)


def _sizes(experiment: ScoredExperiment) -> dict[str, int]:
    sparse = experiment.scores_of(f"{experiment.subset}_sparse", experiment.split)
    splits = ("development", "test")
    return {split: len(having(experiment.phrases, split=split)) for split in splits} | {
        "attributes": len(experiment.names),
        "sparse": _items(sparse),
        "topics": experiment.topics,
    }


def _items(scores: Scoreboard) -> int:
    row = scores.row(ANALYSED, "f1")
    return row["items"] if row else 0


def _marked(scores: Scoreboard, model: str, composition: str, metric: str) -> Score | None:
    """A user's system composes nothing, and is compared with the paper's models under each way."""
    system = Entrant(model, composition if model in PAPER_MODELS else None)
    marks = [
        name[0]
        for other, name in PAPER_MODELS.items()
        if (test := scores.compare(system, Entrant(other, composition), metric)) and test.better
    ]
    return scores.score(system, metric, marks=",".join(marks) if metric == "f1" else "")


def _printed(value: float, marks: str = "") -> Score:
    return Score(value, marks=marks)


def _absent(ten: ScoredExperiment) -> str:
    if absent := [own.model for own in ten.run.golds[ten.gold]["all"].own if own not in ten.own]:
        return f" These are other phrases than {', '.join(absent)} answered: export {ten.gold}.ten."
    return ""


def ten_attributes(ten: ScoredExperiment) -> Iterator[Table]:
    """Tables 1 to 4."""
    settings = [(subset, how) for subset in ("ten", "ten_sparse") for how in SIGNS]
    for number, (subset, composition) in enumerate(settings, 1):
        scores = ten.scores_of(subset, ten.split)
        lines: list[Line] = []
        for model, name in ({own.model: own.model for own in ten.own} | PAPER_MODELS).items():
            is_papers = model in PAPER_MODELS
            ours: Line = {"Model": name, "Source": "this run" if is_papers else "yours"}
            theirs = Aside({"Model": name, "Source": "paper"})
            for selection, group in SELECTIONS.items():
                selected = scores.where(selection=selection)
                for metric, column in SET_METRICS.items():
                    ours[group, column] = _marked(selected, model, composition, metric)
                system = Entrant(model, composition if is_papers else None)
                ours[group, "Answered"] = selected.answered(system)
                if is_papers:
                    precision, recall, *f = paper()[subset][composition][model][selection]
                    theirs |= {(group, "P"): precision, (group, "R"): recall}
                    theirs[group, "F"] = _printed(*f)
            lines += [ours, theirs] if is_papers else [ours]
        sparse = subset != "ten"
        size = paper()["experiments"]["ten"]["sparse" if sparse else "test"]
        what = "Sparse vectors" if sparse else "Selection among ten attributes"
        which = " with a word that the patterns leave without a vector" if sparse else ""
        yield Table(
            f"table{number}-{ten.gold}",
            f"Table {number}: {what} ({SIGNS[composition]})",
            lines,
            f"This run: {_items(scores):,} {ten.split} phrases of {ten.gold}{which}, "
            f"{ten.topics} topics. The paper: {size} other phrases, another corpus. "
            f"P is over the phrases that were answered. {_MARKS}{_absent(ten)}",
        )


def large_spaces(gold: str, experiments: Experiments) -> Table:
    """Table 5."""
    large = [experiments[subset] for subset in _LARGE if subset in experiments]
    lines: list[Line] = [
        {"Model": system.model, "Source": "yours"}
        | {
            (each.subset, sign): _marked(
                each.scores.where(selection="esel"), system.model, how, "f1"
            )
            for each in large
            for how, sign in SIGNS.items()
        }
        for system in experiments["all"].own
    ]
    for model, printed in paper()["large"].items():
        ours: Line = {"Model": PAPER_MODELS[model], "Source": "this run"}
        theirs = Aside({"Model": PAPER_MODELS[model], "Source": "paper"})
        for experiment in large:
            scores = experiment.scores.where(selection="esel")
            for composition, sign in SIGNS.items():
                column = experiment.subset, sign
                ours[column] = _marked(scores, model, composition, "f1")
                theirs[column] = _printed(*printed[experiment.subset][composition])
        lines += [ours, theirs]
    sizes = "; ".join(
        f"{e.subset}, {e.size:,} {e.split} phrases, {len(e.names):,} attributes, {e.topics} topics"
        for e in large
    )
    return Table(
        f"table5-{gold}",
        "Table 5: F with ESel on all attributes, and retrained on the property attributes",
        lines,
        f"This run, on {gold}: {sizes}. The paper has other phrases and another corpus. {_MARKS}",
    )


def average(triples: Sequence[Sequence[float]]) -> list[float]:
    """As in Table 6: mean precision and recall where F > 0, and the F of those two means."""
    found = [triple for triple in triples if triple[2] > 0]
    if not found:
        return []
    precision, recall = (fmean(triple[place] for triple in found) for place in (0, 1))
    return [precision, recall, harmonic_mean([precision, recall])]


def best_attributes(gold: str, experiments: Experiments) -> Table:
    """Table 6."""
    groups: dict[str, dict[str, list[float]]] = {}
    means: dict[str, list[float]] = {}
    for subset in (name for name in _LARGE if name in experiments):
        rows = experiments[subset].attribute_scores(ANALYSED, "esel")
        ours = {row["attribute"]: [row["precision"], row["recall"], row["f1"]] for row in rows}
        groups |= {f"{subset}, this run": ours, f"{subset}, paper": paper()["by_attribute"][subset]}
        means[f"{subset}, this run"] = average(list(ours.values()))
        means[f"{subset}, paper"] = paper()["average"][subset]

    def line(name: str, triples: Mapping[str, Sequence[float]]) -> Line:
        return {"Attribute": name} | {
            (group, column): triple[place] if triple else None
            for group, triple in triples.items()
            for place, column in enumerate(SET_METRICS.values())
        }

    names = {name for each in groups.values() for name, triple in each.items() if triple[2] > 0}
    ranked = sorted(names, key=lambda n: ([-each.get(n, [0])[-1] for each in groups.values()], n))
    return Table(
        f"table6-{gold}",
        "Table 6: The attributes on which C-LDA (ESel, ×) has F above 0",
        [line("average", means)]
        + [line(n, {group: each.get(n, []) for group, each in groups.items()}) for n in ranked],
        f"A blank under this run: {gold} has no scored phrase of that attribute there. The average "
        "is the mean P and R where F is above 0, and their F. Most rows rest on few phrases: the "
        f"section By attribute says how many.{_labeled_lda_average(experiments)}",
    )


def _labeled_lda_average(experiments: Experiments) -> str:
    """The paper's footnote 10."""
    if "property" not in experiments:
        return ""
    rows = experiments["property"].attribute_scores(ANALYSED._replace(model="labeled_lda"), "esel")
    ours = average([[row["precision"], row["recall"], row["f1"]] for row in rows]) or [0]
    return (
        f" L-LDA's average F on the property attributes is {ours[-1]:.2f}, where the paper has "
        f"{paper()['labeled_lda_average']:.2f}."
    )


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + f" and {more} more" * (more > 0) or "nothing"


def sample_predictions(experiment: ScoredExperiment, suppress: str) -> Iterator[Table]:
    """Table 7, on the paper's phrases and on the run's own."""
    pairs = [Pair(*phrase.split()) for phrase in paper()["sample"]]
    vectors = experiment.vectors(ANALYSED.model).compose(pairs, "multiply").phrase
    lines: list[Line] = []
    for (phrase, (predicted, right)), vector, mask in zip(
        paper()["sample"].items(), vectors, entropy_selection(vectors, suppress), strict=True
    ):
        selected = [experiment.names[c] for c in np.argsort(-vector, kind="stable") if mask[c]]
        ours = _some(selected) if vector.any() else "a word has no vector"
        lines.append(
            {"Phrase": phrase, "This run": ours, "Paper": predicted, "Right (paper)": right}
        )
    yield Table(
        f"table7-{experiment.gold}",
        "Table 7: What C-LDA (ESel, ×) selects for the paper's sample",
        lines,
        f"First seed, choosing among the {len(experiment.names):,} attributes of "
        f"{experiment.gold}. The paper picked its sample to show both right and wrong answers.",
    )

    rows = having(experiment.predictions(ANALYSED, "esel"), split=experiment.split)
    answered = [row for row in rows if row["selected"]]
    lines = []
    for verdict, missed in (("right", False), ("wrong", True)):
        kept = [r for r in answered if set(r["selected"]).isdisjoint(r["attributes"]) == missed]
        lines += [
            {
                "Phrase": f"{row['adjective']} {row['noun']}",
                "Selected": _some(
                    sorted(row["selected"], key=lambda n: n not in row["attributes"])
                ),
                "Gold": _some(row["attributes"]),
                "Verdict": verdict,
            }
            for row in kept[:: max(1, len(kept) // _SAMPLE_OF_EACH)][:_SAMPLE_OF_EACH]
        ]
    yield Table(
        f"table7b-{experiment.gold}",
        "Table 7b: What C-LDA (ESel, ×) selects for a sample of this run's phrases",
        lines,
        f"Up to {_SAMPLE_OF_EACH} of each kind, evenly spaced through the {len(answered):,} "
        f"{experiment.split} phrases with a selection. Right: it holds a gold attribute.",
    )


def correlations(experiment: ScoredExperiment) -> Table:
    scores = experiment.scores.where(selection="esel")
    lines: list[Line] = []
    for factor, label in FACTORS.items():
        p_value = scores.value(ANALYSED, f"p_{factor}")
        lines.append(
            {
                "F correlated with": label,
                ("This run", "r"): scores.score(ANALYSED, f"r_{factor}") or "too few values",
                ("This run", "p"): None if p_value is None else PValue(p_value),
                ("Paper", "r"): paper()["correlations"][factor],
                ("Paper", "p"): "<0.01",
            }
        )
    return Table(
        f"correlations-{experiment.gold}",
        "What makes an attribute easy for C-LDA (ESel, ×)",
        lines,
        f"Pearson's r over the {len(experiment.attribute_scores(ANALYSED, 'esel')):,} attributes "
        f"with {experiment.split} phrases. Training size is the length of the pseudo-document; the "
        "ambiguity rate is the mean number of attributes that WordNet gives the adjectives.",
    )
