"""A run that has only an index, made without Snakemake."""

import json

from phrasense.corpus.duplicates import write_duplicates
from phrasense.corpus.shard_index import write_index
from phrasense.corpus.sharding import write_source
from phrasense.corpus.shards import corpus_shards
from phrasense.run import layout
from phrasense.run.config.corpus import Reading
from phrasense.run.publishing import publish


def indexed_files(folder, files, drop_duplicates=False, **reading):
    """Each file is a source."""
    sources = [layout.locate(folder, layout.SOURCE, source=f"s{n}") for n in range(len(files))]
    for source, file in zip(sources, files, strict=True):
        write_source(source.name, [str(file)], Reading(**reading), source)
    shards, duplicates = corpus_shards(sources), None
    if drop_duplicates:
        write_duplicates(shards, duplicates := folder / layout.DUPLICATES)
    for shard in shards:
        names = {"source": shard.parents[1].name, "shard": shard.stem}
        write_index(shard, layout.locate(folder, layout.WORD_INDEX, **names), duplicates)
    publish(folder, ["index"], ["results/corpus", "results/index"])
    return folder


def indexed_records(folder, records, **settings):
    folder.mkdir(exist_ok=True)
    (file := folder / "texts.jsonl").write_text("".join(json.dumps(r) + "\n" for r in records))
    return indexed_files(folder, [file], **settings)
