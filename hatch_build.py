"""Removes what mypyc leaves in the checkout, where it would shadow the source from then on."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RemoveExtensions(BuildHookInterface):
    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        for pattern in ("*.so", "*.pyd"):
            for extension in Path(self.root, "src").rglob(pattern):
                extension.unlink()
