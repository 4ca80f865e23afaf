"""Every config key and command line in the manual is accepted."""

import re
import shlex

import pytest
import yaml
from pydantic import ValidationError

from phrasense.cli.main import COMMANDS, _parser
from phrasense.run.config.loading import Config
from support.workflow import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]
SECTIONS = "|".join(Config.model_fields)
COMMAND = re.compile(rf"(?:^|\| |`)phrasense ((?:{'|'.join(COMMANDS)})\b[^`\n]*)", re.MULTILINE)
FILE_SUFFIX = re.compile(r"\.(py|md|smk|parquet|tsv|csv|txt|html|yaml|json|npz)$")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def unknown_keys(config):
    """The docs' files don't exist here, so other problems are passed over."""
    try:
        Config.model_validate(config)
    except ValidationError as error:
        return [each["loc"] for each in error.errors() if each["type"] == "extra_forbidden"]
    return []


def nested(key):
    value = 1
    for part in reversed(key.split(".")):
        value = {part: value}
    return value


def unknown_flags(line):
    """For a synopsis too, such as `gold [-d DIR] NAME --output F`."""
    name = line.split()[0]
    (commands,) = _parser([name])._subparsers._group_actions
    flags = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", re.split(r" [|>#]", line)[0]))
    return flags - commands.choices[name]._option_string_actions.keys()


def test_the_checks_can_fail():
    assert unknown_keys(nested("idioms.labels.NAME.path"))
    assert unknown_flags("gold [-d DIR] NAME --outptu F") == {"--outptu"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_keys(page):
    keys = re.findall(rf"`((?:{SECTIONS})(?:\.\w+)+)[`:]", page.read_text(encoding="utf-8"))
    configs = [nested(key) for key in keys if not FILE_SUFFIX.search(key)]
    examples = map(yaml.safe_load, blocks(page, "yaml"))
    configs += [each for each in examples if each.keys() & Config.model_fields.keys()]
    assert not [key for config in configs for key in unknown_keys(config)]


def test_the_commented_keys_of_the_shipped_config():
    text = re.sub(r"(?m)^( *)# ( *[a-z_]+:( |$))", r"\1\2", (CHECKOUT / "config.yaml").read_text())
    config = yaml.safe_load(text)
    assert "systems" in config and not unknown_keys(config)


@pytest.mark.slow
def test_command_lines():
    whole = 0
    for page in PAGES:
        for line in COMMAND.findall(page.read_text(encoding="utf-8")):
            # What `run` doesn't know goes to Snakemake.
            assert line.startswith("run") or not unknown_flags(line), (page.name, line)
        for line in COMMAND.findall("\n".join(blocks(page, "sh")).replace("\\\n", " ")):
            arguments = shlex.split(re.split(r" [|<>]", line)[0], comments=True)
            _, unknown = _parser(arguments).parse_known_args(arguments)
            assert arguments[0] == "run" or not unknown, (page.name, line)
            whole += 1
    assert whole > 10
