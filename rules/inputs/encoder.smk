"""Whether this run has MiniLM, which decides its jobs and so is settled before any of them."""

from snakemake.logging import logger

from phrasense.encoder import files as encoder_files


def minilm_problem():
    """Why the run must do without MiniLM, if it must. Only a real run downloads it."""
    if not CONFIG.encoder.name or encoder_files.is_downloaded():
        return None
    # A job reads the Snakefile again, and must find what the run found.
    if not workflow.is_main_process:
        return "MiniLM is not in the cache."
    if workflow.output_settings.dryrun or "--lint" in sys.argv:
        return None
    try:
        encoder_files.minilm_folder()
    except encoder_files.DownloadFailed as error:
        problem = f"This run leaves out the models that need MiniLM. {error}"
        logger.warning(problem)
        return problem
    return None
