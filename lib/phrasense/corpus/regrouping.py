"""Keep the parses of files that were sources of their own and now belong to a bundle."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from phrasense.corpus.sources import source_name


def gather_parses(results: Path, sources: Mapping[str, Sequence[str]]) -> None:
    now_in = {source_name(Path(file)): name for name, files in sources.items() for file in files}
    for store in list(results.glob("parses/*/*")):
        bundle = store.with_name(now_in.get(store.name, store.name))
        if bundle != store:
            bundle.mkdir(exist_ok=True)
            for parses in list(store.glob("*.parquet")):
                parses.replace(bundle / parses.name)
