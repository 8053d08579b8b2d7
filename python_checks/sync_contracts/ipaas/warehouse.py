"""Runs the dbt models that read a flow's contract and apply waivers."""

from collections.abc import Sequence
from math import prod
from pathlib import Path
from typing import Any

from sync_contracts.common.errors import InputError
from sync_contracts.common.outcome import Check, Finding
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.ipaas import seed
from sync_contracts.ipaas.checker import FileResult
from sync_contracts.ipaas.contract import Contract, MappedField
from sync_contracts.runner import InputFile, Job, get_contract_files, run_job
from sync_contracts.runner.results import read_outcome

_RESULT_MODELS = ("sync_ipaas_results",)


def read_contract(inventory: Path, field_map: Path | None, flow_id: str) -> Contract:
    files = get_contract_files({"flow_inventory": inventory, "field_map": field_map})
    job = Job(files, _RESULT_MODELS, select=("stg_sync__retry_layers",))
    with run_job(job) as connection:

        def query_rows(columns: str, model: str, condition: str = "true") -> list[tuple[Any, ...]]:
            query = f"select {columns} from {model} where flow_id = ? and {condition}"
            return connection.execute(query, [flow_id]).fetchall()

        contract_rows = query_rows(
            "destination_system, destination_object, match_key, trigger, inbound_webhook,"
            " freshness_target_minutes, creates_records, removal_policy, terms_hash, fields_hash",
            "int_sync__ipaas_contracts",
        )
        layers = query_rows("coalesce(layer, ''), attempts", "stg_sync__retry_layers")
        fields = query_rows(
            "coalesce(destination_system, ''), coalesce(destination_object, ''), destination_field",
            "stg_sync__fields",
            "writer = 'this_flow' and destination_field is not null",
        )
    if len(contract_rows) != 1:
        raise InputError(
            f"{inventory}: expected 1 row with flow_id {flow_id}, found {len(contract_rows)}."
            " Correct --flow or the inventory."
        )
    has_valid_layers = layers and all(attempts for _, attempts in layers)
    return Contract(flow_id, *contract_rows[0])._replace(
        retry_attempts=prod(attempts for _, attempts in layers) if has_valid_layers else None,
        retry_layers=layers if has_valid_layers else (),
        written_fields=[MappedField(*field) for field in fields] if field_map else None,
    )


def apply_waivers(files: Sequence[FileResult], waivers: Path) -> tuple[list[Finding], list[Check]]:
    """Return the rows of sync_findings and sync_checks for `files`, with `waivers` applied."""
    with create_temporary_directory() as directory:
        seed_path = Path(directory, "ipaas_results.csv")
        seed.write_rows(seed_path, list(seed.build_rows(files)))
        input_files = {
            "ipaas_results": InputFile(seed_path, expect=("rule_id",)),
            **get_contract_files({"waivers": waivers}),
        }
        with run_job(Job(input_files, _RESULT_MODELS)) as connection:
            outcome = read_outcome(connection)
            return list(outcome.findings), list(outcome.checks)
