"""What counting takes: a source's shards, and memory."""


def source_shards(wildcards):
    return list(map(str, shard_paths(source_folder(wildcards.source))))


def counting_memory(wildcards, input, attempt):
    """The counts grow with the corpus, up to what the capped vocabulary allows."""
    return attempt * int(min(1500 + 2 * input.size_mb, 8000))
