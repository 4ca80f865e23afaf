"""What an attribute model declares. Each file in models/ lists its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from phrasense.attributes.scores import Scorer
from phrasense.run.models import ModelRecord
from phrasense.run.schemas.attributes import GoldPhrase
from phrasense.study.attributes.experiment import Experiment

Training = Sequence[GoldPhrase]


@dataclass(frozen=True, kw_only=True)
class AttributeModel(ModelRecord):
    """Scores whole phrases. `build` takes the settings, the experiment and the training phrases.

    A `trained` model is scored by cross-validation; the others get no training phrases.
    `untrained` names the model that it equals when there are none, if it can do without them.
    `only_on` names the one gold set that a model is scored on.
    One that `knows_wordnet` has read its adjectives' attributes.
    """

    build: Callable[[Any, Experiment, Training], Scorer]
    trained: bool = False
    untrained: str | None = None
    answers_queries: bool = True
    only_on: str | None = None
    knows_wordnet: bool = False

    @property
    def needs_encoder(self) -> bool:
        return "embeddings" in self.inputs
