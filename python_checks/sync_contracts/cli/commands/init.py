"""`sync-contracts init`: create a dbt project, or add the missing files to one."""

import re
import shlex
from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE
from sync_contracts.common.errors import InputError
from sync_contracts.project.scaffold import dependency
from sync_contracts.project.scaffold.draft import draft_contract
from sync_contracts.project.scaffold.plan import plan_files


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--from-export", type=INPUT_FILE, help="Draft a flow from this CRM export's columns.")
@click.option("--flow", metavar="ID", default="new_flow", help="The drafted flow's flow_id.")
@click.option(
    "--upgrade", is_flag=True, help=f"Replace {dependency.VENDOR_PATH} with this version."
)
def command(directory: Path, from_export: Path | None, flow: str, upgrade: bool) -> None:
    """Create a dbt project, or add the package to one.

    A new project gets a starter flow and its read-back. An existing one gets the package and
    any missing contract seeds. Existing files are not overwritten.
    """
    if not re.fullmatch(r"[a-z][a-z0-9_]*", flow):
        raise InputError(f"--flow {flow}: expected snake case, such as billing_to_crm.")
    plan = plan_files(directory, draft_contract(from_export, flow) if from_export else {})
    package_source = dependency.find_package_source(directory)
    packages_path = dependency.find_packages_file(directory)
    packages_text = None if package_source else dependency.add_package_entry(packages_path)

    changes = []
    vendor_directory = directory / dependency.VENDOR_PATH
    if package_source in (None, dependency.VENDOR_PATH):
        if upgrade or not vendor_directory.exists():
            dependency.copy_package(vendor_directory)
            changes.append(f"copied the package to {vendor_directory}")
    elif upgrade:
        raise InputError(
            f"{packages_path}: --upgrade applies only to {dependency.VENDOR_PATH}. "
            "Change the package's version in this file instead."
        )
    if packages_text:
        with packages_path.open("w", encoding="utf-8", newline="") as file:
            file.write(packages_text)
        changes.append(f"listed the package in {packages_path}")
    for path, text in plan.files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
        changes.append(f"created {path}")

    click.echo("\n".join(f"  {change}" for change in changes) or "Nothing is missing.")
    for note in plan.notes:
        click.echo(note)
    if from_export:
        click.echo(f"The flow {flow} is a draft: check each cell, and fill in those marked to_do.")
        click.echo("`sync-contracts explain flow_inventory` or `field_map` lists valid values.")
    cd_prefix = "" if directory.resolve() == Path.cwd() else f"cd {shlex.quote(str(directory))} && "
    click.echo(f"\nNext: {cd_prefix}dbt deps && dbt build")
