"""Inspects an existing dbt project without dbt, which may fail to parse it before `init`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from sync_contracts.common.errors import InputError


@dataclass(frozen=True)
class HostProject:
    directory: Path
    config: dict[str, Any]
    """The parsed dbt_project.yml."""

    def get_directories(self, resource_type: str) -> list[Path]:
        """Return the directories for `resource_type`: `seed`, `model` or `snapshot`."""
        names = self.config.get(f"{resource_type}-paths") or [f"{resource_type}s"]
        return [self.directory / name for name in ([names] if isinstance(names, str) else names)]

    def get_var(self, name: str) -> Any:
        for config in (self.config, read_yaml(self.directory / "vars.yml")):
            if value := (config.get("vars") or {}).get(f"sync_contracts_{name}"):
                return value
        return None

    def find_node(self, name: str) -> Path | None:
        """Return the file of the seed, model or snapshot `name`. dbt requires unique names."""
        return next(
            self._find_files(*(f"{name}.{suffix}" for suffix in ("csv", "sql", "py"))), None
        )

    def describes_seed(self, name: str) -> bool:
        """Return whether a YAML file has properties for the seed. dbt rejects duplicates."""
        return any(
            _has_named_entry(document, "seeds", name)
            for document in self._read_yaml_containing(name)
        )

    def has_source_table(self, name: str) -> bool:
        """Return whether a source has the table `name`, which a seed could overwrite."""
        sources = (
            source
            for document in self._read_yaml_containing(name)
            for source in document.get("sources") or []
        )
        return any(_has_named_entry(source, "tables", name) for source in sources)

    def _read_yaml_containing(self, substring: str) -> Iterator[dict[str, Any]]:
        paths = self._find_files("*.yml", "*.yaml")
        return (read_yaml(path) for path in paths if substring.encode() in path.read_bytes())

    def _find_files(self, *patterns: str) -> Iterator[Path]:
        for resource_type in ("seed", "model", "snapshot"):
            for directory in self.get_directories(resource_type):
                for pattern in patterns:
                    yield from directory.rglob(pattern)


def _has_named_entry(parent: object, key: str, name: str) -> bool:
    children = parent.get(key) or [] if isinstance(parent, dict) else []
    return any(isinstance(child, dict) and child.get("name") == name for child in children)


def read_yaml(path: Path) -> dict[str, Any]:
    """Return the mapping in `path`, or an empty dict if the file does not exist."""
    try:
        content = yaml.safe_load(path.read_bytes()) if path.exists() else None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        location = f" at line {mark.line + 1}" if mark else ""
        raise InputError(f"{path}: not valid YAML{location}. Correct the syntax.") from None
    if not isinstance(content, dict | None):
        raise InputError(f"{path}: the top-level YAML value must be a mapping.")
    return content or {}
