"""Hatch's build hook: a wheel carries the workflow, and an editable install uses the checkout's."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

WORKFLOW = (
    "Snakefile",
    "config.yaml",
    "envs/extras.yaml",
    "envs/phrasense.yaml",
    "profiles",
    "resources",
    "rules",
    "workflow_scripts",
)


class BundleWorkflow(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            for name in WORKFLOW:
                source = str(Path(self.root, name))
                build_data["force_include"][source] = f"phrasense/bundled/{name}"
