"""Ask a finished run which attributes a phrase is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import numpy as np

from phrasense.artifacts import Row
from phrasense.attributes.calibration import Calibration
from phrasense.attributes.experiment import StoredExperiment
from phrasense.attributes.explanations import Explanation, explain
from phrasense.attributes.model_names import ENCODER_MODELS, TRAINED
from phrasense.attributes.scores import Scores
from phrasense.attributes.selection import ranking, select
from phrasense.attributes.training import training_rows, words_of
from phrasense.english.base_forms import lemmatised
from phrasense.errors import PhrasenseError
from phrasense.phrases.typed import read_phrase
from phrasense.schemas.attributes import QUERY_MODELS
from phrasense.words.weighting import shares

RANKS = 10
_BATCH = 2_500


@dataclass(frozen=True)
class Answer:
    """`selected` is None if the phrase can't be judged, and empty if the model abstains.

    Either way there is a `reason`. The ranking's scores are shares of 1, and `confidence` is the
    chance that its first attribute is right.
    """

    phrase: str
    selected: list[str] | None = None
    ranking: list[tuple[str, float]] = field(default_factory=list)
    confidence: float | None = None
    adjective: str | None = None
    noun: str | None = None
    reason: str | None = None
    explanation: Explanation | None = None


class AttributeSelector:
    """One model of the run in `directory`: by default, the best on the development phrases."""

    def __init__(self, directory: Path | str = ".", model: str | None = None) -> None:
        results = Path(directory).expanduser() / "results"
        self._setting = setting = _setting(results, model)
        self._experiment = experiment = StoredExperiment(
            results, setting["gold"], setting["subset"], setting["encoder"]
        )
        self.model: str = setting["model"]
        self.attributes: list[str] = list(experiment.names)
        if self.model in ENCODER_MODELS and not find_spec("sentence_transformers"):
            raise PhrasenseError(
                f"The model {self.model} needs pip install 'phrasense[encoder]'. "
                "Install that, or ask for another model, such as distributional."
            )
        if setting["composition"]:
            self._score = experiment.paper_model(setting)
        else:
            phrases = experiment.phrase_lemmas if self.model in TRAINED else []
            training = [phrases[row] for row in training_rows(phrases)]
            self._score = experiment.model(self.model, training)

    def select(self, phrase: str, *, min_confidence: float = 0, explain: bool = False) -> Answer:
        return next(self.select_all([phrase], min_confidence=min_confidence, explain=explain))

    def select_all(
        self, phrases: Iterable[str], *, min_confidence: float = 0, explain: bool = False
    ) -> Iterator[Answer]:
        """An answer for each phrase, in order. Far quicker than asking for one at a time."""
        if isinstance(phrases, str):
            raise TypeError("select_all takes several phrases. For one, use select.")
        if not 0 <= min_confidence <= 1:
            raise PhrasenseError(f"The least confidence is {min_confidence}. Give 0 to 1.")
        waiting = iter(phrases)
        batches = iter(lambda: list(islice(waiting, _BATCH)), [])
        return (each for batch in batches for each in self._answers(batch, min_confidence, explain))

    def _answers(self, texts: Sequence[str], least: float, explained: bool) -> Iterator[Answer]:
        readings = [{"phrase": text, **read_phrase(text)} for text in texts]
        readable = [each for each in readings if "reason" not in each]
        phrases = lemmatised(readable, self._experiment.base_forms)
        judged = iter(self._judge(phrases, least, explained) if phrases else ())
        return (Answer(**each) if "reason" in each else next(judged) for each in readings)

    def _judge(self, phrases: Sequence[Row], least: float, explained: bool) -> list[Answer]:
        setting, names = self._setting, self._experiment.names
        phrases, scores = self._scored(phrases)
        best = ranking(scores.phrase)[:, :RANKS]
        top = np.take_along_axis(shares(scores.phrase), best, axis=1)
        confidences = Calibration(setting["slope"], setting["intercept"]).confidence(top[:, 0])
        masks = select(scores.phrase, setting["selection"], setting["entropy_selection"])
        answers = []
        for row, (phrase, confidence) in enumerate(zip(phrases, confidences.tolist(), strict=True)):
            if not top[row, 0]:
                answers.append(Answer(**phrase, reason=self._unknown(phrase, scores, row)))
                continue
            chosen = sorted(np.flatnonzero(masks[row]), key=lambda c: -scores.phrase[row, c])
            selected = [names[column] for column in chosen]
            reason = None if selected else "no attribute stands out"
            if confidence < least:
                selected, reason = [], f"the confidence is below {least:g}"
            ranked = [(names[c], s) for c, s in zip(best[row], top[row].tolist(), strict=True)]
            answers.append(
                Answer(
                    **phrase,
                    selected=selected,
                    ranking=ranked,
                    confidence=confidence,
                    reason=reason,
                )
            )
        if not explained:
            return answers
        kind = "pattern" if self.model == "pattern_vsm" else "path"
        explanations = explain(self._experiment, phrases, scores, kind)
        return [replace(a, explanation=e) for a, e in zip(answers, explanations, strict=True)]

    def _scored(self, phrases: Sequence[Row]) -> tuple[Sequence[Row], Scores]:
        """A hyphenated word that the model doesn't know is read as its last part: *red-hot*."""
        scores = self._score(*words_of(phrases))
        shortened = [dict(phrase) for phrase in phrases]
        for role, own in (("adjective", scores.adjective), ("noun", scores.noun)):
            for row in np.flatnonzero(~own.any(axis=1)).tolist():
                shortened[row][role] = phrases[row][role].rpartition("-")[2]
        if shortened == phrases:
            return phrases, scores
        return shortened, self._score(*words_of(shortened))

    def _unknown(self, phrase: Row, scores: Scores, row: int) -> str:
        known = {"adjective": scores.adjective[row].any(), "noun": scores.noun[row].any()}
        if unknown := [f"the {role} '{phrase[role]}'" for role in known if not known[role]]:
            return f"{self.model} has no attribute for {' or '.join(unknown)}"
        return f"in {self.model} the two words share no attribute"


def _setting(results: Path, model: str | None) -> Row:
    path = results / "attributes" / "query_models.parquet"
    if not path.is_file():
        raise PhrasenseError(
            f"{results.parent.absolute()} has no finished run. Run the workflow there first, "
            "or name the folder that holds results/."
        )
    settings = QUERY_MODELS.rows(path)
    for setting in settings:
        if setting["model"] == model.lower() if model else setting["default"]:
            return setting
    names = ", ".join(sorted(setting["model"] for setting in settings))
    needs_encoder = model in ENCODER_MODELS and not settings[0]["encoder"]
    fix = " For it, set encoder.model in the config and run again." if needs_encoder else ""
    raise PhrasenseError(f"This run has no model {model}.{fix} Its models are {names}.")
