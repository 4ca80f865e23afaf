"""The models' names, and what part each plays."""

PAPER_MODELS = ("controlled_lda", "labeled_lda", "dependency_vsm", "pattern_vsm")
CORPUS_MODELS = (
    "distributional",
    "distributional_no_spelling",
    "distributional_no_noun",
    "lexicon",
    "spelling",
    "commonest_label",
)
ENCODER_MODELS = (
    "encoder",
    "encoder_no_noun",
    "encoder_zero_shot",
    "encoder_no_corpus",
    "kernel_ridge",
)
TRAINED = frozenset({"commonest_label", "encoder", "encoder_no_noun", "kernel_ridge"})
BASELINES = frozenset({"majority", "commonest_label", "spelling"})
# Each is a model with something taken away, and is there to be compared with that model.
ABLATIONS = {
    "distributional_no_spelling": "distributional",
    "distributional_no_noun": "distributional",
    "encoder_no_noun": "encoder",
    "encoder_no_corpus": "encoder_zero_shot",
}
