"""Takes encoder.model. Makes ENCODER_DOWNLOAD, an input of every rule that encodes.

ENCODER names the model that the `encoder` models use, or is None. The models with shipped weights
use the networks that they were fitted on, unless it is None.
"""

from phrasense.encoder import MINILM

ENCODER = CONFIG.encoder.name
ENCODER_DOWNLOAD = [layout.DOWNLOADED.format("encoder")] if ENCODER else []
ENCODER_ENVIRONMENT = ENVIRONMENT if ENCODER in (None, MINILM) else EXTRAS_ENVIRONMENT
ENCODER_MEMORY = 2000


localrules:
    download_encoder,


rule download_encoder:
    """Download the encoders here, since a cluster's nodes may have no network."""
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
