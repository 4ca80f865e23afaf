"""report.html: one file, with its figures, data, style and script inside."""

import base64
from collections.abc import Sequence
from pathlib import Path

import jinja2
import yaml

from phrasense.files.locations import REPORT_RESOURCES
from phrasense.run.config.loading import UNRECORDED
from phrasense.study.report import opening
from phrasense.study.report.browsing import idiom_list, phrase_list
from phrasense.study.report.elements import Aside, Chapter, Score, Table
from phrasense.study.report.findings import findings
from phrasense.study.report.formats import EMPTY, latex, tsv
from phrasense.study.report.results import Run

MOST_ROWS = 500


def page(run: Run, sections: Sequence[Chapter], figure_folder: Path, references: str) -> str:
    def image(name: str) -> str:
        drawing = base64.b64encode((figure_folder / f"{name}.svg").read_bytes()).decode()
        return f"data:image/svg+xml;base64,{drawing}"

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(REPORT_RESOURCES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    for kind in (Aside, Score, Table):
        environment.tests[kind.__name__] = lambda value, kind=kind: isinstance(value, kind)
    environment.globals.update(image=image, most_rows=MOST_ROWS, empty=EMPTY, tsv=tsv, latex=latex)
    config = run.config.model_dump(mode="json", exclude=UNRECORDED)
    return environment.get_template("page.html").render(
        run=run,
        sections=sections,
        findings=findings(run),
        own_inputs=opening.own_inputs(run),
        attribute_result=opening.attribute_result(run),
        idiom_result=opening.idiom_result(run),
        phrase_lists={
            f"{experiment.gold}, {experiment.subset}": phrase_list(experiment)
            for experiments in run.golds.values()
            for experiment in reversed(experiments.values())
        },
        idioms=idiom_list(run),
        config=yaml.safe_dump(config, sort_keys=False, allow_unicode=True),
        references=references,
    )
