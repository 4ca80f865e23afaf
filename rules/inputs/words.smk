"""The memory that counting words needs."""


def counting_memory(wildcards, input, attempt):
    """The counts grow with the corpus, up to what the capped vocabulary allows."""
    return attempt * int(min(1500 + 2 * input.size_mb, 8000))
