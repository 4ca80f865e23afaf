"""The data behind the page's two searchable lists. The page's scripts draw them."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from phrasense.phrases.phrase import analyse, phrase_problem
from phrasense.run import layout
from phrasense.run.schemas.attributes import GoldPhrase
from phrasense.run.schemas.idioms import JUDGEMENTS, Judgement, Sense
from phrasense.study.attributes.evidence.vectors import WordVectors
from phrasense.study.attributes.training import pairs_of
from phrasense.study.report.attribute_tables import new_line, system_name
from phrasense.study.report.catalogue import PAPER_MODELS, RECORDS
from phrasense.study.report.diagnostics import unconverged
from phrasense.study.report.results import Results, ScoredExperiment, by_kappa
from phrasense.study.report.scores import Entrant
from phrasense.study.statistics.resampling import ratio

MOST_PHRASES = 20_000
_CITED = (("hot", "summer"), ("enormous", "ball"))
_COMPONENTS = 10
_RANKS = 3
_PHRASES_AT_ONCE = 500
# With many phrases each shows fewer sentences, so that the page stays small.
_SENTENCES_IN_ALL = 30_000
_SENTENCES_A_PHRASE = (3, 20)
_SENSES_A_WORD = 3
_LONGEST_SENTENCE = 400


def phrase_list(experiment: ScoredExperiment) -> dict[str, Any]:
    """The gold phrases, the best attested first. An attribute is given by its place in `names`."""
    place_of = {name: place for place, name in enumerate(experiment.names)}
    attested = [
        np.log(2 + adjectives.sum(axis=1)) * np.log(2 + nouns.sum(axis=1))
        for _, adjectives, nouns in _batches(
            experiment.vectors("dependency_vsm"), experiment.phrases
        )
    ]
    order = np.argsort(-np.concatenate(attested), kind="stable")[:MOST_PHRASES]
    phrases = [experiment.phrases[row] for row in order]

    def answers(system: Entrant) -> list[list[int]]:
        rows = experiment.predictions(system, "mpc")
        rankings = (rows[row]["ranking"][:_RANKS] for row in order)
        # A user's system may give names that the experiment lacks.
        return [[place_of.setdefault(name, len(place_of)) for name in own] for own in rankings]

    scores = experiment.scores
    systems = [system for system in experiment.systems if scores.kind(system) != "variant"]
    given = {system_name(s): answers(s) for s in dict.fromkeys([*systems, experiment.leader])}
    return {
        "names": list(place_of),
        "total": len(experiment.phrases),
        "phrases": [
            [row["adjective"], row["noun"], row["split"], [place_of[n] for n in row["attributes"]]]
            for row in phrases
        ],
        "labels": {system_name(s): new_line(scores, s)["Model"] for s in experiment.systems},
        "leader": system_name(experiment.leader),
        "answers": given,
        "sentences": [_around(row["sentence"] or "", row["adjective"]) for row in phrases],
        "examples": list(_examples(experiment)),
        "vectors": {
            model: list(_components(experiment.vectors(model), phrases, place_of))
            for model in PAPER_MODELS
        },
    }


def _examples(experiment: ScoredExperiment) -> Iterator[dict[str, Any]]:
    """The phrases that the page and the paper cite, so that a search for them finds something."""
    listed = {(row["adjective"], row["noun"]) for row in experiment.phrases}
    cited = [pair for pair in _CITED if pair not in listed]
    place_of = {name: place for place, name in enumerate(experiment.names)}
    rows = [
        GoldPhrase(adjective=a, noun=n, attributes=[], split="", sentence=None) for a, n in cited
    ]
    drawn = {m: list(_components(experiment.vectors(m), rows, place_of)) for m in PAPER_MODELS}
    for number, pair in enumerate(cited):
        yield {"phrase": [*pair, "", []], "vectors": {m: own[number] for m, own in drawn.items()}}


def _batches(
    vectors: WordVectors, phrases: Sequence[GoldPhrase]
) -> Iterator[tuple[Sequence[GoldPhrase], np.ndarray, np.ndarray]]:
    for start in range(0, len(phrases), _PHRASES_AT_ONCE):
        batch = phrases[start : start + _PHRASES_AT_ONCE]
        scores = vectors.compose(pairs_of(batch), "add")
        yield batch, scores.adjective, scores.noun


def _components(
    vectors: WordVectors, phrases: Sequence[GoldPhrase], place_of: dict[str, int]
) -> Iterator[list[list[float]]]:
    """For each phrase: the attributes worth drawing, and the adjective's and noun's values there.

    Those are the gold ones, and the largest of the two vectors, their product and their sum.
    """
    for batch, adjectives, nouns in _batches(vectors, phrases):
        drawn = (adjectives * nouns, adjectives + nouns, adjectives, nouns)
        worth = np.maximum.reduce([ratio(v, v.max(axis=1, keepdims=True)) for v in drawn])
        for phrase, row, adjective, noun in zip(batch, worth, adjectives, nouns, strict=True):
            row[[place_of[name] for name in phrase["attributes"]]] = 2
            columns = np.sort(np.argsort(-row, kind="stable")[:_COMPONENTS])
            if len(row) > _COMPONENTS:
                columns = columns[row[columns] > 0]
            yield [columns.tolist(), _short(adjective[columns]), _short(noun[columns])]


def _short(values: np.ndarray) -> list[float]:
    return [int(x) if x.is_integer() else float(f"{x:.3g}") for x in values.tolist()]


def idiom_list(run: Results) -> dict[str, Any]:
    """Each model's phrases by κ. A sentence is given by its place in `texts`, which they share."""
    texts: dict[str, int] = {}

    def place(sentence: str, match: str = "") -> int:
        return texts.setdefault(_around(sentence, match), len(texts))

    ranked = {model: by_kappa(phrases) for model, phrases in run.idioms.items()}
    models: dict[str, list[dict[str, Any]]] = {}
    if count := sum(map(len, ranked.values())):
        judged = JUDGEMENTS.read(
            run.path(layout.IDIOM_SENTENCES),
            ["model", "phrase", "sentence", "match", "literal"],
        )
        sentences = _spread(judged, int(np.clip(_SENTENCES_IN_ALL // count, *_SENTENCES_A_PHRASE)))
        for model, phrases in ranked.items():
            models[model] = [
                {
                    key: row.get(key)
                    for key in ("phrase", "origin", "sentences", "frequency", "words")
                }
                | {key: _rounded(row.get(key)) for key in ("kappa", "low", "high", "rhat", "ess")}
                | {
                    "stuck": bool(unconverged([row])),
                    "omega": list(map(_rounded, row["omega"] or [])),
                    "senses": [
                        [s["word"], _rounded(s["share"]), place(", ".join(s["top_words"]))]
                        + [place(text) for text in (s["examples"] or [])[: s["word"] is None]]
                        for s in _main_senses(row["senses"] or [])
                    ],
                    "uses": [
                        [
                            place(use["sentence"], use["match"]),
                            use["match"],
                            round(use["literal"], 2),
                        ]
                        for use in sentences.get((model, row["phrase"]), [])
                    ],
                }
                for row in phrases
            ]
    unjudged = {
        model: [[row["phrase"], row["reason"]] for row in phrases if row["kappa"] is None]
        for model, phrases in run.idioms.items()
    }
    models = {model: models.get(model, []) for model in run.idioms}
    notes = {model: RECORDS["idioms"][model].description for model in run.idioms}
    listed = {row["phrase"] for phrases in run.idioms.values() for row in phrases}
    forms = {
        text: sorted(analyse(text).forms) for text in sorted(listed) if not phrase_problem(text)
    }
    shown = {"models": models, "unjudged": unjudged, "notes": notes}
    return shown | {"forms": forms, "texts": list(texts)}


def _rounded(value: Any) -> float | str | None:
    """Rounded once, as in the tables. JSON has no infinity, the R-hat of chains stuck apart."""
    if value is None:
        return None
    return round(value, 2) if np.isfinite(value) else str(value)


def _around(sentence: str, match: str | None) -> str:
    """A long sentence is cut down to the part around the phrase."""
    if len(sentence) <= _LONGEST_SENTENCE:
        return sentence
    start = max(0, sentence.find(match or "") - _LONGEST_SENTENCE // 2)
    end = start + _LONGEST_SENTENCE
    return "…" * (start > 0) + sentence[start:end] + "…" * (end < len(sentence))


def _main_senses(senses: Sequence[Sense]) -> Iterator[Sense]:
    """The phrase's own senses, then each word's: the largest few."""
    for word in dict.fromkeys([None, *(sense["word"] for sense in senses)]):
        own = (sense for sense in senses if sense["word"] == word)
        yield from sorted(own, key=lambda sense: -sense["share"])[:_SENSES_A_WORD]


def _spread(judged: pa.Table, most: int) -> dict[tuple[str, str], list[Judgement]]:
    """By model and phrase: sentences at even steps from the least literal to the most."""
    numbered = judged.drop_columns(["sentence", "match"])
    numbered = numbered.append_column("row", pa.array(np.arange(judged.num_rows)))
    ordered = numbered.filter(pc.is_valid(numbered["literal"])).sort_by("literal")
    groups = ordered.group_by(["model", "phrase"], use_threads=False).aggregate([("row", "list")])
    chosen = [
        rows[step]
        for rows in groups["row_list"].to_pylist()
        for step in np.linspace(0, len(rows) - 1, min(most, len(rows))).round().astype(int)
    ]
    found: dict[tuple[str, str], list[Judgement]] = {}
    for row in judged.take(pa.array(chosen, pa.int64())).to_pylist():
        found.setdefault((row["model"], row["phrase"]), []).append(row)
    return found
