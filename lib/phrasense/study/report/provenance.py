"""What it takes to repeat the run: inputs, versions, cost, and what to cite."""

import hashlib
import platform
import re
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from phrasense.corpus.parse_store import ParseStore
from phrasense.encoder import MINILM
from phrasense.files.locations import REPORT_RESOURCES, RESOURCES
from phrasense.run import layout
from phrasense.run.config.idioms import PROSE_GOLD
from phrasense.run.config.loading import Config
from phrasense.run.schemas.corpus import PARSES
from phrasense.study.bench.systems import system_name
from phrasense.study.report.catalogue import RECORDS, in_order
from phrasense.study.report.elements import Line, Table
from phrasense.study.report.results import Results
from phrasense.workflow.usage import usage_by_rule

_PACKAGES = ("phrasense", "snakemake", "numpy", "scipy", "pyarrow", "nltk", "matplotlib")


def models(run: Results) -> Table:
    found: dict[str, set[str]] = {"attributes": set(), "idioms": set(run.idioms), "senses": set()}
    for scores in run.scores.values():
        found[scores.area].update(scores.distinct("model"))
    files = {system_name(path): Path(path).name for path in run.config.systems}
    lines: list[Line] = []
    for area, names in found.items():
        for model in in_order(area, names):
            about = RECORDS[area].get(model)
            lines.append({"Task": area, "Model": model, "Kind": about.kind if about else "yours"})
            lines[-1]["What it is"] = about.description if about else f"From {files[model]}."
    return Table("models", "The models of this run", lines)


def _input_files(config: Config) -> Iterator[tuple[str, str | None, str | None]]:
    """Each setting that names a file, its value, and the resource that serves in its absence."""
    attributes, idioms = config.attributes, config.idioms
    yield from (("systems", path, None) for path in config.systems)
    yield "attributes.inventory", attributes.inventory, "attributes.tsv"
    yield "attributes.labels", attributes.labels, None
    yield "attributes.paths", attributes.paths, "paths.tsv"
    yield "attributes.patterns", attributes.patterns, "patterns.tsv"
    yield "attributes.core_wordnet", attributes.core_wordnet, None
    for name, gold in attributes.gold.items():
        yield from ((f"attributes.gold.{name}.{key}", path, None) for key, path in gold)
    yield "idioms.phrases", idioms.phrases, "phrases.tsv"
    if not idioms.usage:
        yield "idioms.usage", None, f"gold/{PROSE_GOLD}.tsv"
    for kind, tables in (("usage", idioms.usage), ("ratings", idioms.ratings)):
        yield from ((f"idioms.{kind}.{name}", table.path, None) for name, table in tables.items())


def checksums(run: Results) -> Table:
    lines: list[Line] = []
    for setting, own, built_in in _input_files(run.config):
        if own or built_in:
            path = run.folder / own if own else RESOURCES / str(built_in)
            with path.open("rb") as stream:
                digest = hashlib.file_digest(stream, "sha256").hexdigest()
            name = own or f"{built_in} (built in)"
            lines.append({"Setting": setting, "File": name, "SHA-256": digest})
    lines += [
        {"Setting": "corpus.paths", "File": file["file"], "SHA-256": file["sha256"]}
        for file in run.files
    ]
    return Table("checksums", "The inputs", lines, "NLTK's corpora are known by their names alone.")


def _parsers(run: Results) -> list[str]:
    """As the stored parses name them, going by one file of each folder."""
    store = ParseStore(run.path(layout.RESULTS), run.config.parser)
    files = {path.relative_to(store.folder).parts[0]: path for path in sorted(store.files())}
    return sorted({PARSES.read(path, ["parser"])["parser"][0].as_py() for path in files.values()})


def versions(run: Results) -> Table:
    config = run.config
    packages = [*_PACKAGES, *["onnxruntime"] * bool(config.encoder.name)]
    packages += ["sentence-transformers", "torch"] * (config.encoder.name not in (None, MINILM))
    # A job's conda environment need not hold phrasense and Snakemake themselves.
    installed = {name: next(iter(distributions(name=name)), None) for name in packages}
    facts = {
        "Python": platform.python_version(),
        **{name: package.version for name, package in installed.items() if package},
        "Parser": ", ".join(_parsers(run)) or "none was needed",
        "Encoder": config.encoder.model,
        "Seed": str(config.seed),
        "Seeds of Controlled LDA": ", ".join(map(str, run.seeds)),
    }
    lines: list[Line] = [{"What": what, "Used": used} for what, used in facts.items()]
    return Table("versions", "Versions and seeds", lines)


def stages(run: Results) -> Table:
    usage = usage_by_rule(run.folder / "logs")
    usage.pop("write_report", None)
    lines: list[Line] = [
        {
            "Stage": rule,
            "Jobs": used.jobs,
            ("Seconds", "all jobs"): used.wall,
            ("Seconds", "longest job"): used.longest,
            "Peak MB": round(used.megabytes),
        }
        for rule, used in sorted(usage.items(), key=lambda item: -item[1].wall)
    ]
    if usage:
        jobs, wall, _, longest, megabytes = zip(*usage.values(), strict=True)
        totals = "all stages", sum(jobs), sum(wall), max(longest), round(max(megabytes))
        lines.insert(0, dict(zip(lines[0], totals, strict=True)))
    return Table(
        "stages",
        "Time and memory of each stage",
        lines,
        "From the last run of every job that has a log in logs/, so stored parses cost nothing "
        "and jobs of earlier settings count too. Seconds include a job's start-up. Memory is "
        "sampled, so a short peak may be missed. The report is not counted.",
        digits=1,
    )


def references(run: Results) -> str:
    """The entries that apply to this run. The line above an entry says when it does."""
    config = run.config
    senses = run.scores["sense_induction"]
    applies = {
        "always",
        *(file["format"] for file in run.files),
        *(file["file"] for file in run.files if file["format"] == "nltk"),
        *[config.parser.name] * bool(run.total("without_tree")),
        *["encoder"] * bool(config.encoder.name),
        *["senseval"] * bool(senses),
        *["hdp"]
        * bool(senses or "hdp" in (config.idioms.word_senses, config.idioms.phrase_senses)),
    }
    bibliography = (REPORT_RESOURCES / "references.bib").read_text("utf-8")
    entries = re.findall(r"(?ms)^% when: (.*?)\n(@.*?^}\n)", bibliography)
    head = "% What this run used. Add your own corpus, gold tables and pretrained models.\n"
    return "\n".join([head, *(entry for when, entry in entries if applies & set(when.split()))])
