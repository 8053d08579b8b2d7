"""`sync-contracts restore`: remove a key's tombstone from the crosswalk and identity state."""

import getpass
import json
import re
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE
from sync_contracts.common.errors import InputError
from sync_contracts.common.hash_key import load_hash_secret
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.identity.state import State
from sync_contracts.plans.crosswalk import open_crosswalk
from sync_contracts.project.profile import PACKAGE, Project, add_location_options, find_project
from sync_contracts.runner import InputFile, Job, MacroCall, get_contract_files, run_job
from sync_contracts.runner.session import get_operation_result

_DIRECTORY_TYPE = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("flow")
@click.argument("key")
@click.option("--by", "restored_by", help="The user to record. Default: your login name.")
@click.option("--crosswalk", type=INPUT_FILE, help="The crosswalk file of `plan`; updated.")
@click.option("--inventory", type=INPUT_FILE, help="The flow inventory that has FLOW.")
@click.option("--map", "field_map", type=INPUT_FILE, help="The field map, for the key's pii flag.")
@click.option("--state", type=_DIRECTORY_TYPE, help="The state directory of `identity`; updated.")
@add_location_options
def command(
    *,
    flow: str,
    key: str,
    restored_by: str | None,
    crosswalk: Path | None,
    inventory: Path | None,
    field_map: Path | None,
    state: Path | None,
    project_dir: Path | None,
    profiles_dir: Path | None,
    target: str | None,
) -> None:
    """Remove the tombstone of KEY in FLOW, and record the user and time. Erasure is permanent.

    It updates --crosswalk and --state or, if both are omitted, the dbt project's warehouse.
    For a record outside any flow, pass its source system as FLOW and its source ID as KEY.
    """
    if crosswalk and not inventory:
        raise click.UsageError("--crosswalk needs --inventory, which has the flow's systems.")
    if (inventory or field_map) and not (crosswalk or state):
        raise click.UsageError("--inventory and --map need --crosswalk or --state.")
    arguments = {"flow_id": flow, "key": key, "restored_by": restored_by or getpass.getuser()}
    if crosswalk or state:
        files = get_contract_files({"flow_inventory": inventory, "field_map": field_map})
        click.echo(_restore_in_files(arguments, files, crosswalk, state))
    else:
        click.echo(_restore_in_project(arguments, find_project(project_dir, profiles_dir, target)))


def _restore_in_project(arguments: dict[str, str], project: Project) -> str:
    # dbt would write the key to its log file and to run_results.json.
    options = ("--quiet", "--log-level-file", "none", "--no-write-json")
    process = project.run_dbt(
        "run-operation", f"{PACKAGE}.restore", "--args", json.dumps(arguments), *options
    )
    message = re.search(rf"{PACKAGE}: (.+)", process.stdout)
    if message and not process.returncode:
        return message[1]
    if message:
        raise InputError(message[1])
    with project.connect():  # raises with the cause if the warehouse is locked or unreachable
        pass
    output = " ".join(process.stdout.replace(arguments["key"].strip(), "[key]").split()[1:])
    raise InputError(f"{project.directory}: dbt run-operation failed. {output}")


def _restore_in_files(
    arguments: dict[str, str],
    files: dict[str, InputFile],
    crosswalk_path: Path | None,
    state_directory: Path | None,
) -> str:
    database = State(state_directory).warehouse if state_directory else None
    if database and not database.exists():
        raise InputError(f"State database not found: {database}. Correct --state.")
    flags = {"has_inventory": "flow_inventory" in files, "has_crosswalk": bool(crosswalk_path)}
    operation = MacroCall("restore_in_crosswalk_file", arguments | flags)
    with ExitStack() as stack:
        job, crosswalk = Job(files, parts=(), operation=operation), None
        if crosswalk_path:
            directory = stack.enter_context(create_temporary_directory())
            crosswalk = stack.enter_context(open_crosswalk(crosswalk_path, directory))
            file = InputFile(crosswalk.numbered_path, label=str(crosswalk_path))
            secret = load_hash_secret()
            job = replace(
                job,
                files=files | {"crosswalk": file},
                select=("sync_crosswalk",),
                vars=secret.vars,
                parameters=secret.parameters,
            )
        connection = stack.enter_context(run_job(job))
        request = {"request": get_operation_result(connection)}
        # This raises for an erased record, so it runs before the crosswalk is saved.
        operation = MacroCall("restore_in_state_directory", request)
        with run_job(Job({}, parts=(), database=database, operation=operation)) as state_connection:
            summary: str = get_operation_result(state_connection)
        if crosswalk:
            crosswalk.save(connection)
    return summary
