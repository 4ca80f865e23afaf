"""Takes encoder.model. Makes ENCODER_DOWNLOAD, an input of every rule that encodes."""

ENCODER = CONFIG.encoder.model
ENCODER_DOWNLOAD = [layout.DOWNLOADED.format("encoder")] if ENCODER else []
ENCODER_MEMORY = 2000


localrules:
    download_encoder,


rule download_encoder:
    """Put the sentence encoder in Hugging Face's cache, or check the user's own folder."""
    output:
        touch(layout.DOWNLOADED.format("encoder")),
    params:
        model=ENCODER,
    log:
        "logs/download_encoder.log",
    threads: 1
    resources:
        mem_mb=retried(ENCODER_MEMORY),
        runtime=retried(60),
    conda:
        EXTRAS_ENVIRONMENT
    script:
        "../workflow_scripts/download_encoder.py"
