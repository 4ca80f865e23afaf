"""Check a config's YAML. Snakemake names no line, and lets a repeated key hide the first."""

from pathlib import Path
from typing import Any

import yaml

from phrasense.errors import PhrasenseError, error_at
from phrasense.files.tables import read_text

_FIX = "Indent with spaces, and put a value that holds * or : in quotes."


class _UniqueKeyLoader(yaml.SafeLoader):
    def compose_mapping_node(self, anchor: dict[object, yaml.Node]) -> yaml.MappingNode:
        mapping = super().compose_mapping_node(anchor)
        seen = set()
        for key in (key for key, _ in mapping.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise _RepeatedKey(key.start_mark.line + 1, key.value)
            seen.add(key.value)
        return mapping


class _RepeatedKey(Exception):
    pass


def checked_yaml(path: Path) -> Path:
    try:
        top = yaml.compose(read_text(path), _UniqueKeyLoader)
    except _RepeatedKey as repeat:
        line, key = repeat.args
        raise error_at(path, line, f"'{key}' is given twice. Join the two.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise error_at(path, line, f"this is not YAML: {error.problem}. {_FIX}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise PhrasenseError(f"{path} is not YAML: {error}. Save it as UTF-8 text.") from None
    if not isinstance(top, yaml.MappingNode):
        raise PhrasenseError(
            f"{path} has no keys. Start from the one that `phrasense init` writes."
        )
    return path


def read_yaml(path: Path) -> dict[str, Any]:
    return yaml.safe_load(checked_yaml(path).read_bytes())
