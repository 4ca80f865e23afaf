"""Never a wrong answer from a half-finished, damaged or stale run."""

import os
import random
import shutil
import signal
import subprocess
import time

import pytest

from phrasense.attributes.selector import AttributeSelector
from phrasense.errors import PhrasenseError
from phrasense.idioms.queries import Idioms
from phrasense.run.schemas.idioms import PHRASE_LIST
from support.workflow import command, configure, jobs, snakemake

COUNTS = "results/attributes/pseudo_documents.parquet"


def answers(folder):
    selector = AttributeSelector(folder, "distributional")
    kappa = Idioms(folder, "compositional_lda").describe(["cold feet"])[0]["kappa"]
    return selector.select("hot summer").selected, selector.select("fast car").selected, kappa


def everything_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_after_each_kill_of_a_rerun_queries_give_the_old_answers_or_the_new(project):
    old = answers(project)
    for name in ("development.tsv", "test.tsv"):
        renamed = (project / name).read_text().replace("TEMPERATURE", "WARMTH")
        (project / name).write_text(renamed)
    (project / "aspects.csv").write_text(
        "attribute,nouns\nWARMTH,temperature\nCOLOR,\nSIZE,\nSPEED,\nWEIGHT,\nSHAPE,\n"
    )
    configure(project, attributes={"inventory": "aspects.csv"}, idioms={"sweeps": 44})
    rng, seen = random.Random(0), []
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    for _ in range(4):
        target = command("results/published/all.done")
        with subprocess.Popen(target, cwd=project, start_new_session=True, **options) as run:
            finished = (line for line in run.stderr if line.startswith("Finished jobid"))
            assert all(next(finished, None) for _ in range(rng.randint(2, 4)))
            time.sleep(rng.random())
            os.killpg(run.pid, signal.SIGKILL)
        seen.append(answers(project))
    snakemake(project, "results/published/all.done")
    new = answers(project)
    assert (old[0], new[0]) == (["TEMPERATURE"], ["WARMTH"]) and old[2] != new[2]
    assert all(each in (old, new) for each in seen)


def test_queries_write_nothing_into_the_run(project):
    before = everything_in(project)
    answers(project)
    assert Idioms(project).describe(["have the red wine"])[0]["sentences"] == 30
    assert everything_in(project) == before


def test_a_change_of_content_reruns_whatever_its_date_and_a_touch_or_copy_does_not(project):
    text, table = project / "corpus/attributes.txt", project / "usage.tsv"
    for path in (text, table):
        shutil.copy(path, project / "copy")
        (project / "copy").replace(path)
    assert not jobs(snakemake(project, "--dry-run"))
    for path in (text, table):
        status = path.stat()
        path.write_text(path.read_text().replace(" the ", " The ", 1))
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    rerun = jobs(snakemake(project, "--dry-run"))
    assert rerun["read_source"] == rerun["read_idiom_gold"] == 1


def test_a_damaged_table_is_named_and_deleting_it_rebuilds_it(project):
    name = "results/attributes/planted/all/distributional/profiles.parquet"
    for path in project.glob(f"results/published/*/{name}"):
        path.write_bytes(b"damaged")
    with pytest.raises(PhrasenseError, match=f"^{project}/{name} can't be read"):
        AttributeSelector(project, "distributional").select("fast car")
    (project / name).unlink()
    next(project.glob("results/attributes/counts/*/*.parquet")).unlink()
    rerun = jobs(snakemake(project, "--dry-run"))
    assert rerun["extract_counts"] == 1 and {"profile_attributes", "publish_models"} <= set(rerun)


def test_a_deleted_shard_is_read_again(project):
    shard = max(project.glob("results/corpus/*/shards/*.parquet"))
    shard.unlink()
    snakemake(project, COUNTS)
    assert shard.exists()


def test_the_target_attributes_ends_with_something_to_query(project):
    (project / "aspects.csv").write_text("attribute,nouns\nPACE,speed\nHEAT,temperature\n")
    configure(project, attributes={"inventory": "aspects.csv"})
    assert {"choose_query_models", "publish_models"} <= set(
        jobs(snakemake(project, "attributes", "-n"))
    )


def test_a_moved_corpus_is_not_parsed_again_and_its_names_may_hold_braces(project):
    (project / "corpus").rename(project / "{moved} <results>")
    (project / "{my}.tsv").write_text("phrase\ncold feet\nred {wine} <x>\n")
    configure(
        project,
        corpus={"paths": ["{moved} <results>"]},
        idioms={"phrases": "{my}.tsv", "discover": 0},
    )
    before = set((project / "results/parses").rglob("*.parquet"))
    rerun = jobs(snakemake(project, COUNTS, "results/idioms/phrase_list.parquet"))
    assert rerun["read_source"] == 2
    assert set((project / "results/parses").rglob("*.parquet")) == before
    listed = PHRASE_LIST.rows(project / "results/idioms/phrase_list.parquet")
    assert any("{wine}" in row["phrase"] for row in listed)
