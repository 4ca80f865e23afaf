"""Which sentences are held out for each task."""


def held_out_digest(wildcards):
    with plain_errors():
        return held_out.digest(CONFIG, wildcards.task)


def held_out_semcor(wildcards):
    is_scored = wildcards.task == "attributes" and CONFIG.attributes.scores_semcor
    return [layout.SEMCOR_PHRASES] * is_scored
