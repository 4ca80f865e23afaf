"""report.html: one file, with its figures, tables, data, style and script inside."""

import base64
from collections.abc import Sequence
from pathlib import Path

import yaml

from phrasense.files.pages import templates
from phrasense.run.config.loading import UNRECORDED
from phrasense.study.report import opening
from phrasense.study.report.browsing import idiom_list, phrase_list
from phrasense.study.report.elements import Aside, Chapter, Score, Table, counted
from phrasense.study.report.findings import findings
from phrasense.study.report.formats import EMPTY, latex, tsv
from phrasense.study.report.results import Results

MOST_ROWS = 500


def page(run: Results, sections: Sequence[Chapter], figure_folder: Path, references: str) -> str:
    def image(name: str) -> str:
        drawing = base64.b64encode((figure_folder / f"{name}.svg").read_bytes()).decode()
        return f"data:image/svg+xml;base64,{drawing}"

    environment = templates()
    for kind in (Aside, Score, Table):
        environment.tests[kind.__name__] = lambda value, kind=kind: isinstance(value, kind)
    environment.globals.update(image=image, most_rows=MOST_ROWS, empty=EMPTY, tsv=tsv, latex=latex)
    config = run.config.model_dump(mode="json", exclude=UNRECORDED)
    lists = {
        f"{experiment.gold}, {experiment.subset}": phrase_list(experiment)
        for experiments in run.golds.values()
        for experiment in reversed(experiments.values())
    }
    return environment.get_template("report/page.html").render(
        title="What adjective-noun phrases mean",
        run=run,
        counted=counted,
        sections=sections,
        findings=findings(run),
        own_inputs=opening.own_inputs(run),
        attribute_result=opening.attribute_result(run),
        idiom_result=opening.idiom_result(run),
        phrase_lists=list(lists),
        data={f"phrases-{n}": own for n, own in enumerate(lists.values())}
        | {"idioms": idiom_list(run)},
        config=yaml.safe_dump(config, sort_keys=False, allow_unicode=True),
        references=references,
    )
