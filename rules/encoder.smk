"""Takes encoder.model. Makes ENCODER_DOWNLOAD, an input of every rule that encodes.

ENCODER names the model that the `encoder` models use, or is None. Shipped weights were fitted on
MiniLM, so their models use that whatever ENCODER is, and run only if HAS_MINILM.
"""

from phrasense.encoder import MINILM


include: "inputs/encoder.smk"


MINILM_PROBLEM = minilm_problem()
HAS_MINILM = bool(CONFIG.encoder.name) and not MINILM_PROBLEM
ENCODER = None if MINILM_PROBLEM and CONFIG.encoder.name == MINILM else CONFIG.encoder.name
ENCODER_DOWNLOAD = [layout.DOWNLOADED.format("encoder")] if ENCODER else []
ENCODER_ENVIRONMENT = ENVIRONMENT if ENCODER in (None, MINILM) else EXTRAS_ENVIRONMENT
ENCODER_MEMORY = 2000


localrules:
    download_encoder,


rule download_encoder:
    """Download an encoder of the user's choice, and check that it can serve both tasks."""
    output:
        touch(layout.DOWNLOADED.format("encoder")),
    params:
        model=verbatim(ENCODER),
    log:
        "logs/download_encoder.log",
    threads: 1
    resources:
        mem_mb=retried(ENCODER_MEMORY),
        runtime=retried(60),
    conda:
        ENCODER_ENVIRONMENT
    script:
        "../workflow_scripts/download_encoder.py"
