"""phrasense: what adjective-noun phrases mean. docs/architecture.md follows the data through."""

import sys
from pathlib import Path

from snakemake.utils import min_version

min_version("9.27")
HERE = Path(str(workflow.current_basedir)).resolve()
if HERE.joinpath("lib").is_dir():
    sys.path.insert(0, str(HERE.joinpath("lib")))


configfile: "config.yaml" if Path("config.yaml").exists() else HERE.joinpath("config.yaml")


include: "rules/common.smk"
include: "rules/corpus.smk"
include: "rules/pseudo_documents.smk"
include: "rules/lexicon.smk"
include: "rules/attributes.smk"


onstart:
    with plain_errors():
        lock_results()
