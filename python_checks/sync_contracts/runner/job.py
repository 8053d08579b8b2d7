"""The description of one run: its input files, vars and models."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sync_contracts.files import HEADER_NAMES


@dataclass(frozen=True)
class InputFile:
    path: Path
    expect: tuple[str, ...] = ()
    """Column names that identify the header row."""
    contract: bool = False
    """A contract is loaded into a table before any model. An export is streamed through a view."""
    label: str | None = None
    """The name that messages use, if `path` is a temporary copy."""
    key_names: tuple[str, ...] | None = None
    """The key column's candidate names, in order, if the file's keys are compared with others'."""


def get_contract_files(paths: Mapping[str, Path | None]) -> dict[str, InputFile]:
    """Return an input for each contract name in `paths` that has a path."""
    return {
        name: InputFile(path, HEADER_NAMES[name], contract=True)
        for name, path in paths.items()
        if path
    }


@dataclass(frozen=True)
class MacroCall:
    """A model whose SQL is the output of one macro of the package."""

    macro: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class Job:
    files: Mapping[str, InputFile]
    """Each is the package's input of that name, and `get_source_relation(name)`."""
    parts: tuple[str, ...]
    """The package's result models that this job reports."""
    models: Mapping[str, MacroCall] = field(default_factory=dict)
    """The job's own models by name, in build order."""
    select: tuple[str, ...] = ()
    """Further models of the package to build."""
    vars: Mapping[str, Any] = field(default_factory=dict)
    parameters: Mapping[str, str] = field(default_factory=dict)
    """DuckDB variables, which SQL reads with `getvariable(name)`. They hold secrets."""
    database: Path | None = None
    """A DuckDB file that keeps the state tables between runs. The default is in memory."""
    operation: MacroCall | None = None
    """A macro to run, as `dbt run-operation` does, instead of building the result models."""
