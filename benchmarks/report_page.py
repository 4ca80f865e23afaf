"""How quick the report's page stays with 10,000 phrases and 10,000 idioms.

    python benchmarks/report_page.py FOLDER

FOLDER holds a finished run. Its page is timed in the Chromium on PATH, as it is and enlarged.
"""

import shutil
import sys
import tempfile
import time
from contextlib import chdir
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import yaml
from playwright.sync_api import Browser, sync_playwright

from phrasense.corpus.sources import find_sources
from phrasense.run.artifacts import Artifact
from phrasense.run.config.loading import load_config
from phrasense.run.schemas.attributes import GOLD_PHRASES, PREDICTIONS, VECTORS
from phrasense.run.schemas.idioms import JUDGEMENTS, PHRASES
from phrasense.study.report.results import Results, by_kappa
from phrasense.study.report.scores import having
from phrasense.study.report.writing import write_report

NUMBER = 10_000
REPEATS = 5
SEARCH = """browser => {
    const box = document.querySelector(`#${browser} [type=search]`), start = performance.now();
    box.value = box.value === "e" ? "a" : "e";
    box.dispatchEvent(new Event("input", {bubbles: true}));
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def enlarge_gold(folder: Path) -> None:
    """New pairs of words that have vectors, each with the answers of one of the old phrases."""
    words = VECTORS.read(folder / "dependency_vsm/vectors.parquet", ["role", "word"]).to_pylist()
    roles = ([row["word"] for row in having(words, role=role)] for role in ("adjective", "noun"))
    adjectives, nouns = zip(*islice(product(*roles), NUMBER), strict=True)
    old = GOLD_PHRASES.rows(folder / "phrases.parquet")[-1]
    same = (pc.field("adjective") == old["adjective"]) & (pc.field("noun") == old["noun"])
    tables: dict[Path, Artifact] = dict.fromkeys(folder.glob("predictions/*.parquet"), PREDICTIONS)
    for path, kind in (tables | {folder / "phrases.parquet": GOLD_PHRASES}).items():
        rows = kind.read(path).filter(same).drop_columns(["adjective", "noun"])
        copies = rows.take(np.tile(np.arange(rows.num_rows), len(nouns)))
        for name, column in (("adjective", adjectives), ("noun", nouns)):
            copies = copies.append_column(name, pa.array(np.repeat(column, rows.num_rows)))
        kind.write(path, copies)


def enlarge_idioms(folder: Path, run: Results) -> None:
    """Numbered copies of the preferred model's phrases, with five numbered sentences each."""
    model, phrases = next(iter(run.idioms.items()))
    judged = having(JUDGEMENTS.rows(folder / "sentences.parquet"), model=model)
    uses = {row["phrase"]: having(judged, phrase=row["phrase"])[:5] for row in phrases}
    copies = list(enumerate(islice(cycle(by_kappa(phrases)), NUMBER)))
    PHRASES.write(
        folder / "phrases.parquet", (row | {"phrase": f"{row['phrase']} {n}"} for n, row in copies)
    )
    JUDGEMENTS.write(
        folder / "sentences.parquet",
        (
            use | {"phrase": f"{row['phrase']} {n}", "sentence": f"{use['sentence']} {n}"}
            for n, row in copies
            for use in uses[row["phrase"]]
        ),
    )


def measure(browser: Browser, label: str, path: Path) -> None:
    page, loads = browser.new_page(), []
    for _ in range(REPEATS):
        page.goto(path.as_uri())
        loads.append(page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"))
    print(f"{label}: {path.stat().st_size / 1e6:.1f} MB, loads in {median(loads):.0f} ms")
    for name in ("phrase-browser", "idiom-browser"):
        took = median(page.evaluate(SEARCH, name) for _ in range(REPEATS))
        rows = page.inner_text(f"#{name} [role=status]").split()[2]
        print(f"  {name}: a search of {rows} takes {took:.0f} ms")


def main(folder: Path, copy: Path) -> None:
    with chdir(folder):
        config = load_config(yaml.safe_load(Path("config.yaml").read_bytes()))
        sources = list(find_sources(config.corpus.paths))
    bulky = shutil.ignore_patterns(".*", "shards", "trees", "parses", "counts")
    shutil.copytree(folder, copy, ignore=bulky, dirs_exist_ok=True)
    original = Results(folder, config=config, sources=sources)
    enlarge_gold(copy / "results/attributes" / next(iter(original.golds)) / "all")
    enlarge_idioms(copy / "results/idioms", original)
    started = time.process_time()
    write_report(Results(copy, config=config, sources=sources))
    print(f"the enlarged report is written in {time.process_time() - started:.1f} s of CPU")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        measure(browser, "as it is", folder / "results/report.html")
        measure(browser, "enlarged", copy / "results/report.html")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
