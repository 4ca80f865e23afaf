"""Parsing for the annotator: in other processes, and with a run's own parser."""

import json

import pytest
import spacy

from phrasense.annotation import parsed, workers
from phrasense.annotation.annotator import Annotator
from phrasense.annotation.findings import Source
from phrasense.annotation.passages import passages_in
from phrasense.errors import PhrasenseError
from phrasense.run import layout
from phrasense.run.folder import Run
from phrasense.run.schemas.idioms import RUN

TEXT = " ".join(
    f"Room {n} wasn’t clean - check-in slow, but he spilled the beans." for n in range(40)
)


@pytest.mark.slow
def test_workers_give_the_same_trees_in_the_same_order(monkeypatch):
    started, mapped = [], workers.mapped
    monkeypatch.setattr(
        workers, "mapped", lambda *given: started.append(given[-1]) or mapped(*given)
    )
    monkeypatch.setattr(parsed, "_BATCH_TOKENS", 100)

    def on_cores(cores):
        monkeypatch.setenv("OMP_NUM_THREADS", str(cores))
        return list(parsed.parsed_batches(passages_in(TEXT, Source("text"))))

    alone = on_cores(1)
    assert len(alone) > 5 and not started
    assert on_cores(3) == alone and started == [2]


def test_only_a_few_batches_are_read_ahead(monkeypatch):
    monkeypatch.setattr(parsed, "_BATCH_TOKENS", 20)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    passages = passages_in(TEXT.replace(". ", ".\n\n"), Source("text"))
    next(parsed.parsed_batches(passages))
    assert len(list(passages)) > 30


def record(project, **settings):
    path = Run.finished(project, "idioms").path(layout.IDIOM_RUN)
    (row,) = RUN.rows(path)
    RUN.write(path, [row | {"settings": json.dumps(json.loads(row["settings"]) | settings)}])


def test_a_runs_own_idiom_model_is_used(project):
    def literal():
        (found,) = Annotator(project).annotate("He spilled the beans about the party.")
        return found.literal

    with_encoder = literal()
    record(project, models=["compositional_lda", "sentence_classifier_no_encoder"])
    without = literal()
    (project / "config.yaml").write_text("encoder: {model: none}")
    assert with_encoder != without == literal()


def test_a_runs_own_parser_is_used(project):
    spacy.blank("en").to_disk(project / "blank")
    record(project, parser={"name": "spacy", "model": "blank"})
    with pytest.raises(PhrasenseError, match="blank has no parser"):
        Annotator(project).annotate("The soup was hot.")
