"""Locates the user's dbt project, runs dbt in it, and queries the package's models."""

import functools
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
import orjson

from sync_contracts.common.errors import InputError
from sync_contracts.project import warehouse

PACKAGE = "sync_contracts"
_DIRECTORY_TYPE = click.Path(exists=True, file_okay=False, path_type=Path)
# A separate target path, so that the artifacts of the user's last run are not overwritten.
_TARGET_PATH = Path("target", PACKAGE)


@dataclass(frozen=True)
class Project:
    directory: Path
    profiles_dir: Path
    target: str | None = None

    def run_dbt(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run dbt with stderr merged into `stdout`. The caller checks the return code."""
        options = ["--project-dir", str(self.directory), "--profiles-dir", str(self.profiles_dir)]
        if self.target:
            options += ["--target", self.target]
        command = [sys.executable, "-P", "-c", "from dbt.cli.main import cli; cli()"]
        return subprocess.run(
            [*command, *arguments, *options, "--no-use-colors", "--no-send-anonymous-usage-stats"],
            cwd=self.directory,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )

    def build_models(self, selector: str) -> None:
        """Run `dbt build --select selector`. On failure, raise a one-line `InputError`."""
        options = ("--quiet", "--fail-fast", "--target-path", str(_TARGET_PATH))
        process = self.run_dbt(
            "build", "--indirect-selection", "empty", "--select", selector, *options
        )
        if process.returncode:
            package_error = re.search(rf"{PACKAGE}: (.+)", process.stdout)
            if not package_error:
                # Raises a more specific error if the warehouse is locked or unreachable.
                with self.connect(create=True):
                    pass
            cause = package_error[1] if package_error else " ".join(process.stdout.split()[1:])
            raise InputError(f"{self.directory}: dbt build failed. {cause}")

    @functools.cached_property
    def manifest(self) -> dict[str, Any]:
        """The manifest from `dbt parse`, which does not connect to the warehouse."""
        parse_process = self.run_dbt(
            "parse", "--quiet", "--write-json", "--target-path", str(_TARGET_PATH)
        )
        if parse_process.returncode:
            cause = " ".join(parse_process.stdout.split("Encountered an error:")[-1].split())
            raise InputError(f"{self.directory}: dbt cannot parse the project. {cause}")
        manifest: dict[str, Any] = orjson.loads(
            (self.directory / _TARGET_PATH / "manifest.json").read_bytes()
        )
        return manifest

    @functools.cached_property
    def credentials(self) -> Any:
        """The dbt adapter's credentials object for the target."""
        return warehouse.read_credentials(self.directory, self.profiles_dir, self.target)

    def connect(self, *, create: bool = False) -> AbstractContextManager[Any]:
        """Open a DB-API connection. On DuckDB its file lock blocks `dbt build` until it closes."""
        return warehouse.connect(self.credentials, create=create)

    def get_relation(self, model: str) -> str:
        """Return the quoted relation name of the package's `model`."""
        node = self.manifest["nodes"].get(f"model.{PACKAGE}.{model}")
        if node is None or not node["relation_name"]:
            raise InputError(
                f"{self.directory}: the project has no model {model}. Add {PACKAGE} to it with "
                "`sync-contracts init .`, then run `dbt deps` and `dbt build`."
            )
        return str(node["relation_name"])

    def query_model(self, model: str, sql: str = "select * from {model}") -> list[dict[str, Any]]:
        """Return the rows of `sql`, with `{model}` replaced by the relation name of `model`."""
        sql = sql.replace("{model}", self.get_relation(model))
        with self.connect() as connection:
            return warehouse.fetch_rows(connection, sql, model)


def find_project(
    project_dir: Path | None = None, profiles_dir: Path | None = None, target: str | None = None
) -> Project:
    """Search dbt's default paths, and also the project directory for `profiles.yml`."""
    working_directory = Path.cwd()
    directories = (
        [project_dir.resolve()] if project_dir else [working_directory, *working_directory.parents]
    )
    directory = next(
        (candidate for candidate in directories if (candidate / "dbt_project.yml").is_file()), None
    )
    if directory is None:
        raise InputError(
            f"{directories[0]}: no dbt_project.yml found. Pass the project's directory to "
            "--project-dir, or create a project with `sync-contracts init DIR`."
        )
    if profiles_dir is None:
        profile_directories = (
            candidate
            for candidate in (directory, working_directory)
            if (candidate / "profiles.yml").is_file()
        )
        profiles_dir = next(profile_directories, Path.home() / ".dbt")
    return Project(directory, profiles_dir.resolve(), target)


def add_project_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add `--project-dir`, `--profiles-dir` and `--target`, passed to `function` as `project`."""

    @functools.wraps(function)
    def call_with_project(
        project_dir: Path | None, profiles_dir: Path | None, target: str | None, **arguments: Any
    ) -> Any:
        return function(project=find_project(project_dir, profiles_dir, target), **arguments)

    return add_location_options(call_with_project)


def add_location_options[F: Callable[..., Any]](function: F) -> F:
    """Add the same three options unresolved, for a command that can run without a project."""
    for name, option_type, help_text in (
        ("target", click.STRING, "The dbt target. Default: the profile's default target."),
        ("profiles-dir", _DIRECTORY_TYPE, "Directory of profiles.yml. Default: project or ~/.dbt."),
        ("project-dir", _DIRECTORY_TYPE, "The dbt project. Default: the working directory."),
    ):
        variable = name.upper().replace("-", "_")
        variables = [f"DBT_ENGINE_{variable}", f"DBT_{variable}"]
        function = click.option(f"--{name}", type=option_type, envvar=variables, help=help_text)(
            function
        )
    return function
