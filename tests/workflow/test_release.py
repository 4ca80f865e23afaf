"""What a release says of itself."""

import re
from importlib.metadata import distribution

import pytest
import yaml

from phrasense.cli.main import main
from support.workflow import CHECKOUT


def test_the_version_is_the_changelogs_and_the_citations(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    latest = re.search("^## (.*)", (CHECKOUT / "CHANGELOG.md").read_text("utf-8"), re.M)[1]
    assert capsys.readouterr().out == f"phrasense {latest}\n"
    assert yaml.safe_load((CHECKOUT / "CITATION.cff").read_text("utf-8"))["version"] == latest


@pytest.mark.parametrize(
    ("data", "licence"),
    [("MAGPIE", "CC-BY-4.0"), ("Tsvetkov", "ODbL-1.0"), ("WordNet", "LicenseRef-WordNet")],
)
def test_the_package_gives_the_terms_of_the_data_behind_its_weights(data, licence):
    package = distribution("phrasense")
    assert licence in package.metadata["License-Expression"].split(" AND ")
    assert data in package.read_text("licenses/NOTICE")


@pytest.mark.parametrize("page", ["README.md", "docs/corpus.md", "NOTICE"])
def test_the_default_corpus_is_said_to_be_for_research_only(page):
    text = " ".join((CHECKOUT / page).read_text("utf-8").split())
    assert re.search("Reuters[^.]* for research only", text)
