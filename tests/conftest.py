import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from phrasense.errors import say_once
from support.browser import browser, visit  # noqa: F401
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


def pytest_collection_modifyitems(items):
    for item in items:
        if "finished_run" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """phrasense remembers there which files it wrote."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def as_in_a_new_process():
    """Queries say some things only once."""
    say_once.cache_clear()


@pytest.fixture(scope="session")
def finished_run(tmp_path_factory):
    """The folder of a whole run on the small project, made once for all workers. Read only.

    PHRASENSE_TEST_RUN names a folder in which to keep it from one call of pytest to the next.
    """
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "finished_run"
    folder = Path(os.environ.get("PHRASENSE_TEST_RUN", folder))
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
