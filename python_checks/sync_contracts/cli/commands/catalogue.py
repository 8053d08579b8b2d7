"""`sync-contracts catalogue`: generate dbt docs pages from the contracts."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import yaml

from sync_contracts.common.errors import InputError
from sync_contracts.project.profile import PACKAGE, Project, add_project_options


@click.command()
@add_project_options
def command(project: Project) -> None:
    """Write the dbt docs pages for flows and fields.

    It loads the contracts first. Commit what it writes, and run `dbt docs generate`.
    """
    from sync_contracts.project.catalogue import (
        read_flows,
        render_exposures_yaml,
        render_overview_markdown,
    )

    project_config = yaml.safe_load((project.directory / "dbt_project.yml").read_bytes())
    is_example = project_config["name"] == PACKAGE
    models_directory = project.directory / project_config.get("model-paths", ["models"])[0]
    docs_directory = project.directory / project_config.get("docs-paths", [models_directory])[0]
    exposures_path = models_directory / "sync_catalogue" / "flows.yml"
    overview_path = docs_directory / "sync_catalogue" / "overview.md"
    if is_example:
        exposures_path = models_directory / "example" / "catalogue.yml"
        overview_path = project.directory / "examples" / "company" / "docs" / "overview.md"

    # A stale page may reference a deleted model, which would fail dbt's parse.
    with _rename_temporarily(exposures_path), _rename_temporarily(overview_path):
        project.build_models("+sync_catalogue")
        flows = read_flows(project.query_model("sync_catalogue"))
        if not flows:
            raise InputError("flow_inventory has no flows. Add a row, and rerun catalogue.")
        manifest = project.manifest

    reserved_names = {exposure["name"] for exposure in manifest["exposures"].values()}
    has_overview = f"doc.{project_config['name']}.__overview__" in manifest["docs"]
    block_name = f"__{PACKAGE}__" if has_overview else "__overview__"
    for page in (exposures_path, overview_path):
        page.parent.mkdir(parents=True, exist_ok=True)
    exposures_path.write_text(
        render_exposures_yaml(flows, reserved_names, is_example=is_example), encoding="utf-8"
    )
    overview_path.write_text(
        render_overview_markdown(flows, reserved_names, project_config["name"], block_name),
        encoding="utf-8",
    )
    click.echo(f"Wrote {exposures_path} and {overview_path}. See them with `dbt docs generate`.")


@contextmanager
def _rename_temporarily(path: Path) -> Iterator[None]:
    if not path.exists():
        yield
        return
    temporary_path = path.replace(path.with_suffix(".aside"))
    try:
        yield
    finally:
        temporary_path.replace(path)
