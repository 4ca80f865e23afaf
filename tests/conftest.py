import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from phrasense import query_folder
from support.small_project import write_project
from support.workflow import phrasense_run

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def as_in_a_new_process():
    """Queries say some things only once, and look for the encoder only once."""
    query_folder.say_once.cache_clear()
    query_folder.has_minilm.cache_clear()


@pytest.fixture(scope="session")
def finished_run(tmp_path_factory):
    """The folder of a whole run on the small project, made once for all workers. Read only."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "finished_run"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            write_project(folder)
            (folder / "printed.txt").write_text(phrasense_run(folder), encoding="utf-8")
    assert (folder / "printed.txt").exists(), "the run failed; the first test to ask shows why"
    return folder


@pytest.fixture
def project(finished_run, tmp_path):
    """A copy of the finished run, to change."""
    return shutil.copytree(finished_run, tmp_path / "project")
