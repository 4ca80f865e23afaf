"""Takes the shards, the phrase list and users' gold tables.

Makes results/idioms/: each model's κ, ω, senses and λ, what queries need, and the scores that
IDIOM_METRICS and IDIOM_SIGNIFICANCE list.
"""

from phrasense.run.config import idioms as idiom_config
from phrasense.study.idioms import catalogue as idiom_catalogue

IDIOM_MODELS = {
    name: model
    for name, model in idiom_catalogue.MODELS.items()
    if ENCODER or not model.needs_encoder
}
# Every model is run on the user's own gold tables. Without any, a run makes only the tables below,
# and queries work out the other models' answers when they are asked.
DESCRIBED_MODELS = list(IDIOM_MODELS) if CONFIG.idioms.ratings else ["compositional_lda"]
JUDGED_MODELS = [
    name
    for name, model in IDIOM_MODELS.items()
    if CONFIG.idioms.usage or model.has_shipped_weights or name == "compositional_lda"
]


include: "inputs/idioms.smk"
include: "idiom_contexts.smk"
include: "discovery.smk"
include: "idiom_models.smk"
include: "idiom_scores.smk"


IDIOM_TARGETS = [*rules.summarise_idioms.output, *rules.record_idiom_run.output, layout.DISCOVERIES]
