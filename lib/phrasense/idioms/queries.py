"""Ask about phrases and sentences, with a finished run or without one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from importlib import import_module
from typing import TypedDict, cast

from phrasense.errors import PhrasenseError
from phrasense.files import StrPath
from phrasense.idioms.choices import WITH_ENCODER, WITHOUT_ENCODER, encoder_is_off, labels_for
from phrasense.idioms.classifier.judging import Classifier
from phrasense.idioms.default_model import MODELS
from phrasense.idioms.judging import judge_all
from phrasense.idioms.lexicon import Entry
from phrasense.idioms.model import IdiomModel, Judge, Material
from phrasense.idioms.stored_run import StoredRun
from phrasense.idioms.user_tables import check_phrase_count
from phrasense.phrases.phrase import normal_phrase, phrase_problem
from phrasense.run.config.idioms import Sampling
from phrasense.run.folder import Run
from phrasense.run.migrations import refuse_if_retired
from phrasense.run.schemas.idioms import PHRASES, Description, Judgement

_STUDY = "phrasense.study.idioms.queries"


class Verdict(TypedDict):
    """`literal` is the sentence's λ, and `kappa` the phrase's κ in the corpus."""

    phrase: str
    sentence: str
    model: str
    literal: float | None
    kappa: float | None
    match: str | None
    reason: str | None


class Idioms:
    """The idiom models of the run in `directory`. Without `model`, the best one answers.

    Without `directory`, the run is that of the current folder, and there need be none.
    `labels` is a table of phrase, sentence and label, and replaces the config's `idioms.labels`.
    """

    def __init__(
        self,
        directory: StrPath | None = None,
        model: str | None = None,
        labels: StrPath | None = None,
    ) -> None:
        run = Run.find(directory, "idioms")
        self.run = StoredRun(run) if run.is_finished else None
        shipped = list(MODELS)
        self._labels = labels_for(run, labels)
        self.models: list[str] = self.run.models if self.run else shipped
        is_off = not model and encoder_is_off(run)
        self.model = model or [m for m in self.models if not (is_off and m == WITH_ENCODER)][-1]
        self._has_encoder = not is_off and self.model != WITHOUT_ENCODER
        if self.model not in (*self.models, *shipped):
            refuse_if_retired("idioms", self.model)
            raise PhrasenseError(self._absence())

    def describe(self, phrases: Iterable[str]) -> list[Description]:
        """For each phrase κ, ω, senses and examples, or else a `reason`."""
        phrases = [phrases] if isinstance(phrases, str) else list(phrases)
        cited = self._citations(phrases)
        rows = dict(self._stored)
        for model, own in self._judges(set(cited.values()) - set(rows)):
            rows |= {phrase: model.describe(phrase)[0] for phrase in own}
        keys = [key for key in PHRASES.columns if key not in ("phrase", "origin")]
        return [
            cast(
                Description,
                {"phrase": phrase} | {key: rows[cited[phrase]].get(key) for key in keys},
            )
            for phrase in phrases
        ]

    def judge(self, pairs: Iterable[tuple[str, str]]) -> list[Verdict]:
        """For each (phrase, sentence) the probability `literal`, or else a `reason`.

        Give all pairs at once, as the corpus is searched once a call for the phrases' `kappa`.
        """
        pairs = list(pairs)
        cited = self._citations(phrase for phrase, _ in pairs)
        asked = [(cited[phrase], sentence) for phrase, sentence in pairs]
        rows: dict[tuple[str, str], Judgement] = {}
        kappas: dict[str, float | None] = {text: row["kappa"] for text, row in self._stored.items()}
        for model, own in self._judges(set(cited.values())):
            its = [pair for pair in asked if pair[0] in own]
            rows |= dict(zip(its, judge_all(model, its), strict=True))
            kappas |= {text: model.kappa(text) for text in own - kappas.keys()}
        return [
            Verdict(
                phrase=phrase,
                sentence=sentence,
                model=self.model,
                literal=rows[pair].get("literal"),
                kappa=kappas[pair[0]],
                match=rows[pair].get("match"),
                reason=rows[pair].get("reason"),
            )
            for (phrase, sentence), pair in zip(pairs, asked, strict=True)
        ]

    def kappas(self, phrases: Sequence[str]) -> list[float | None]:
        """Each phrase's κ alone, which is quicker than describing it."""
        cited = self._citations(phrases)
        kappas: dict[str, float | None] = {t: row["kappa"] for t, row in self._stored.items()}
        for model, own in self._judges(set(cited.values()) - set(kappas)):
            kappas |= {text: model.kappa(text) for text in own}
        return [kappas[cited[phrase]] for phrase in phrases]

    def classifier(self, entries: Iterable[Entry] = ()) -> Classifier:
        """For uses that are already found, with no search of the corpus.

        `entries` are a user's own idioms.
        """
        return Classifier(self._labels, entries, self._has_encoder)

    def _absence(self) -> str:
        if not self.run:
            known = self.model in import_module(_STUDY).MODELS
            fix = " Run the workflow to add it, or name a run's folder with -d." if known else ""
            return (
                f"Without a run there is no model {self.model}, only {', '.join(self.models)}.{fix}"
            )
        return f"This run has no model {self.model}, only {', '.join(self.models)}."

    def _record(self) -> IdiomModel:
        return MODELS.get(self.model) or import_module(_STUDY).MODELS[self.model]

    @cached_property
    def _stored(self) -> dict[str, Description]:
        """The run never reads labels, so with any its answers are worked out again."""
        return self.run.described(self.model) if self.run and not self._labels else {}

    def _citations(self, phrases: Iterable[str]) -> dict[str, str]:
        return self.run.citations(phrases) if self.run else {p: normal_phrase(p) for p in phrases}

    def _judges(self, phrases: set[str]) -> Iterator[tuple[Judge, set[str]]]:
        """A model for those of the phrases that the run lacks, and one for the rest."""
        new = self.run.lacking(phrases) if self.run else set()
        if self.run and not self.run.has_inputs_of(self._record()):
            new = {phrase for phrase in phrases if not phrase_problem(phrase)}
        check_phrase_count(len(new))
        if new:
            yield self._build(sorted(new)), new
        if phrases - new:
            yield self._known_judge, phrases - new

    @cached_property
    def _known_judge(self) -> Judge:
        return self._build([])

    def _build(self, new: list[str]) -> Judge:
        model = self._record()
        material = self.run.material(model, new) if self.run else Material({}, Sampling())
        material.labels = self._labels
        judge = model.build(model, material)
        return (
            judge if model.has_shipped_weights else import_module(_STUDY).corrected(judge, material)
        )
