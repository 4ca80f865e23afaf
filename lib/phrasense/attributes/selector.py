"""Ask a finished run which attributes a phrase is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

import numpy as np

from phrasense import layout
from phrasense.attributes.calibration import Calibration
from phrasense.attributes.catalogue import PAPER_MODELS, PHRASE_MODELS
from phrasense.attributes.evidence.vectors import WordVectors
from phrasense.attributes.experiment import Experiment
from phrasense.attributes.explanations import Explanation, explain
from phrasense.attributes.scores import Scorer, Scores
from phrasense.attributes.selection import ranking, select
from phrasense.attributes.training import training_rows
from phrasense.encoder import MINILM
from phrasense.errors import PhrasenseError
from phrasense.phrases.pairs import Pair
from phrasense.phrases.typed import UnreadablePhrase, read_pair
from phrasense.schemas.attributes import QUERY_MODELS, VECTORS, QueryModel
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
    negated: bool = False


class AttributeSelector:
    """One model of the run in `directory`: by default, the best on the development phrases."""

    def __init__(self, directory: Path | str = ".", model: str | None = None) -> None:
        self._directory = Path(directory).expanduser()
        self._setting = setting = _setting(self._directory, model)
        files = layout.locate_all(directory, layout.ATTRIBUTE_INPUTS, **setting)
        self._experiment = Experiment(files, setting["encoder"])
        self.model: str = setting["model"]
        self.attributes: list[str] = list(self._experiment.names)
        self._score = self._paper_scorer() if self.model in PAPER_MODELS else self._phrase_scorer()

    def _paper_scorer(self) -> Scorer:
        setting = self._setting
        path = layout.locate(self._directory, layout.vectors_of(setting["topics"]), **setting)
        vectors = WordVectors(VECTORS.read(path), len(self.attributes))
        return lambda pairs: vectors.compose(pairs, str(setting["composition"]))

    def _phrase_scorer(self) -> Scorer:
        model = PHRASE_MODELS[self.model]
        needs_extra = model.needs_encoder and self._setting["encoder"] != MINILM
        if needs_extra and not find_spec("sentence_transformers"):
            raise PhrasenseError(
                f"The model {self.model} needs pip install 'phrasense[encoder]'. "
                "Install that, or ask for another model, such as distributional."
            )
        phrases = self._experiment.phrases if model.trained else []
        training = [phrases[row] for row in training_rows(phrases)]
        return model.build(model.settings, self._experiment, training)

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
        answers, pairs = {}, {}
        for text in texts:
            try:
                pairs[text] = read_pair(text)
            except UnreadablePhrase as problem:
                answers[text] = Answer(text, reason=str(problem))
        if pairs:
            judged = self._judge(list(pairs.values()), least, explained)
            answers |= {t: replace(each, phrase=t) for t, each in zip(pairs, judged, strict=True)}
        return (answers[text] for text in texts)

    def _judge(self, pairs: Sequence[Pair], least: float, explained: bool) -> list[Answer]:
        setting, names = self._setting, self._experiment.names
        pairs, scores = self._scored(pairs)
        best = ranking(scores.phrase)[:, :RANKS]
        top = np.take_along_axis(shares(scores.phrase), best, axis=1)
        confidences = Calibration(setting["slope"], setting["intercept"]).confidence(top[:, 0])
        masks = select(scores.phrase, setting["selection"], setting["entropy_selection"])
        answers = []
        for row, (pair, confidence) in enumerate(zip(pairs, confidences.tolist(), strict=True)):
            read = Answer(pair.text, adjective=pair.adjective, noun=pair.noun, negated=pair.negated)
            if not top[row, 0]:
                answers.append(replace(read, reason=self._unknown(pair, scores, row)))
                continue
            chosen = sorted(np.flatnonzero(masks[row]), key=lambda c: -scores.phrase[row, c])
            selected = [names[column] for column in chosen]
            reason = None if selected else "no attribute stands out"
            if confidence < least:
                selected, reason = [], f"the confidence is below {least:g}"
            ranked = [(names[c], s) for c, s in zip(best[row], top[row].tolist(), strict=True)]
            answers.append(
                replace(
                    read, selected=selected, ranking=ranked, confidence=confidence, reason=reason
                )
            )
        if not explained:
            return answers
        kind = PAPER_MODELS[self.model].counted if self.model in PAPER_MODELS else "path"
        explanations = explain(self._experiment, pairs, scores, kind, self._directory)
        return [replace(a, explanation=e) for a, e in zip(answers, explanations, strict=True)]

    def _scored(self, pairs: Sequence[Pair]) -> tuple[Sequence[Pair], Scores]:
        """A hyphenated word that the model doesn't know is read as its last part: *red-hot*."""
        scores = self._score(pairs)
        shortened = [
            pair._replace(
                adjective=pair.adjective if adjective.any() else pair.adjective.rpartition("-")[2],
                noun=pair.noun if noun.any() or not pair.noun else pair.noun.rpartition("-")[2],
            )
            for pair, adjective, noun in zip(pairs, scores.adjective, scores.noun, strict=True)
        ]
        return (pairs, scores) if shortened == pairs else (shortened, self._score(shortened))

    def _unknown(self, pair: Pair, scores: Scores, row: int) -> str:
        unknown = [
            f"the {role} '{getattr(pair, role)}'"
            for role in ("adjective", "noun")
            if getattr(pair, role) and not getattr(scores, role)[row].any()
        ]
        if unknown:
            return f"{self.model} has no attribute for {' or '.join(unknown)}"
        return f"in {self.model} the two words share no attribute"


def _setting(directory: Path, model: str | None) -> QueryModel:
    path = layout.locate(directory, layout.QUERY_MODELS)
    if not path.is_file():
        raise PhrasenseError(
            f"{directory.absolute()} has no finished run. Run the workflow there first, "
            "or name the folder that holds results/."
        )
    settings = QUERY_MODELS.rows(path)
    for setting in settings:
        if setting["model"] == model.lower() if model else setting["default"]:
            return setting
    names = ", ".join(sorted(setting["model"] for setting in settings))
    known = PHRASE_MODELS.get(str(model).lower())
    needs_encoder = known and known.needs_encoder and not settings[0]["encoder"]
    fix = " For it, set encoder.model in the config and run again." if needs_encoder else ""
    raise PhrasenseError(f"This run has no model {model}.{fix} Its models are {names}.")
