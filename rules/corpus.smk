"""Takes the corpus files.

Makes results/corpus/SOURCE/ (shards, documents, what was read and what was skipped), the list
of duplicate sentences, and the downloads that later stages need.
"""

from phrasense.run.config.corpus import Reading


include: "inputs/corpus.smk"


localrules:
    download_nltk,
    download_parser,


rule download_nltk:
    """Put one of NLTK's corpora in the user's cache, here where there is a network."""
    output:
        touch(layout.DOWNLOADED.format("nltk-{name}")),
    log:
        "logs/download_nltk/{name}.log",
    threads: 1
    priority: 10
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/download_nltk.py"


rule download_parser:
    """Put the parser's model in the user's cache, or check the user's own folder."""
    output:
        touch(layout.DOWNLOADED.format("parser-{parser}")),
    params:
        parser=PARSER,
    log:
        "logs/download_parser/{parser}.log",
    threads: 1
    resources:
        mem_mb=retried(2000),
        runtime=retried(60),
    conda:
        PARSER_ENVIRONMENT
    script:
        "../workflow_scripts/download_parser.py"


checkpoint read_source:
    """Stream one source into bounded shards."""
    input:
        lambda wildcards: request_for(wildcards.source),
        nltk_download,
        # They tell a word that is broken over two lines from a compound.
        ancient(layout.DOWNLOADED.format("nltk-wordnet")),
        ancient(layout.DOWNLOADED.format("nltk-stopwords")),
    output:
        folder=directory(layout.SOURCE),
    params:
        code=code("read_source"),
        files=lambda wildcards: SOURCES[wildcards.source],
        # The files are no inputs, since their dates say nothing of whether they changed.
        contents=corpus_contents,
        reading=CONFIG.corpus.model_dump(include=set(Reading.model_fields)),
    log:
        "logs/read_source/{source}.log",
    threads: 1
    priority: 10
    resources:
        mem_mb=retried(1000),
        runtime=retried(240),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/read_source.py"


rule find_duplicates:
    """List the sentences that repeat an earlier one, anywhere in the corpus."""
    input:
        SOURCE_FOLDERS,
        shards=all_shards,
    output:
        layout.DUPLICATES,
    params:
        code=code("find_duplicates"),
    log:
        "logs/find_duplicates.log",
    threads: 1
    resources:
        mem_mb=retried(1000),
        runtime=retried(60),
    conda:
        ENVIRONMENT
    script:
        "../workflow_scripts/find_duplicates.py"
