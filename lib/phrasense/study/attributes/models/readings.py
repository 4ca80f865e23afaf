"""The tool's default model, as the study scores it."""

from phrasense.attributes import learning
from phrasense.attributes.inventory import BUILT_IN, InventoryEntry, canonical_name, read_inventory
from phrasense.attributes.readings.model import scorer
from phrasense.attributes.scores import Scorer
from phrasense.run import layout
from phrasense.study.attributes.experiment import Experiment
from phrasense.study.attributes.model import AttributeModel, Training
from phrasense.study.attributes.training import labels_of

# A gold set in which this share of the names are WordNet's is taken to mean them as WordNet does.
_MOSTLY = 0.9


def stored_inventory(experiment: Experiment) -> list[InventoryEntry] | None:
    """The experiment's attributes, unless they are WordNet's."""
    known = read_inventory(BUILT_IN)
    built_in = sum(canonical_name(name) in known for name in experiment.names)
    is_wordnets = experiment.gold != layout.INVENTORY and built_in >= _MOSTLY * len(
        experiment.names
    )
    return None if is_wordnets else experiment.entries


def build(settings: None, experiment: Experiment, training: Training) -> Scorer:
    names, with_encoder = experiment.names, experiment.uses_encoder
    own = stored_inventory(experiment)
    # WordNet's own phrases would teach it nothing new.
    labels = labels_of(training) if experiment.is_users else []
    return learning.corrected(
        scorer(names, own, with_encoder), labels, names, bool(own), with_encoder
    )


READINGS = AttributeModel(
    name="readings",
    kind="encoder",
    description="The adjective's possible readings, chosen by the noun and the sentence. "
    "It is fitted on WordNet, SemCor and model-labelled phrases, and needs no corpus.",
    rank=50,
    build=build,
    trained=True,
    untrained="readings",
    knows_wordnet=True,
)
MODELS = [READINGS]
