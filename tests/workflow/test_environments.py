import tomllib

import pytest
import yaml

from support.workflow import CHECKOUT


@pytest.mark.parametrize(("name", "extras"), [("phrasense", []), ("extras", ["stanza", "encoder"])])
def test_conda_installs_for_the_jobs_what_pip_does(name, extras):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    by_pip = {each for each in project["dependencies"] if not each.startswith("snakemake")}
    by_pip.update(*(project["optional-dependencies"][extra] for extra in extras))
    _python, *listed = yaml.safe_load((CHECKOUT / f"envs/{name}.yaml").read_text())["dependencies"]
    assert {each.replace(" ", "").replace("-base", "") for each in listed} == by_pip
