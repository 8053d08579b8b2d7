"""`sync-contracts plan`: generate load files for the writes that a contract allows."""

from contextlib import ExitStack
from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE, OUTPUT_FILE, add_result_options
from sync_contracts.cli.readback_options import ReadbackOptions, add_readback_options
from sync_contracts.cli.results import report_results
from sync_contracts.common.hash_key import load_hash_secret
from sync_contracts.common.temporary import create_temporary_directory
from sync_contracts.plans.crosswalk import open_crosswalk
from sync_contracts.plans.outputs import archive_outputs, publish_plan_files, write_plan_files
from sync_contracts.plans.results import RESULT_HEADERS, gather_results
from sync_contracts.runner import InputFile, Job, MacroCall, get_contract_files, run_job

_DIRECTORY_TYPE = click.Path(file_okay=False, path_type=Path)


@click.command()
@add_readback_options
@click.option(
    "--out",
    "output_directory",
    required=True,
    type=_DIRECTORY_TYPE,
    help="Output directory for plan.csv and the load files.",
)
@click.option(
    "--crosswalk", type=OUTPUT_FILE, help="State file of creates and tombstones; updated."
)
@click.option(
    "--results", multiple=True, type=INPUT_FILE, help="Result files of the previous load."
)
@click.option("--approvals", type=INPUT_FILE, help="Approvals for writes held by a guard.")
@add_result_options
def command(
    *,
    options: ReadbackOptions,
    output_directory: Path,
    crosswalk: Path | None,
    results: tuple[Path, ...],
    approvals: Path | None,
    waivers: Path | None,
    as_json: bool,
    json_out: Path | None,
) -> None:
    """Plan the writes that bring the DESTINATION to the EXPECTED state. Nothing is sent.

    It needs --dest-id, --inventory, --map and --flow. Salesforce gets Bulk API 2.0 files and
    HubSpot batch bodies, each with files that undo the updates.
    """
    if not (options.dest_id and options.inventory and options.field_map and options.flow):
        raise click.UsageError("A plan needs --dest-id, --inventory, --map and --flow.")
    if results and not crosswalk:
        raise click.UsageError("--results needs --crosswalk, which stores the pending creates.")
    files = options.build_input_files(waivers) | get_contract_files({"approvals": approvals})
    output_directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    input_paths = [*(file.path for file in files.values()), *results, *filter(None, [crosswalk])]

    with ExitStack() as stack:
        temporary_directory = stack.enter_context(create_temporary_directory())
        crosswalk_file = (
            stack.enter_context(open_crosswalk(crosswalk, temporary_directory))
            if crosswalk
            else None
        )
        archive_outputs(output_directory, input_paths)
        if crosswalk_file:
            files["crosswalk"] = InputFile(
                crosswalk_file.numbered_path, label=str(crosswalk_file.path)
            )
        results_path = temporary_directory / "results.csv"
        if results and gather_results(results, results_path, options.dest_key or options.key):
            files["results"] = InputFile(
                results_path, RESULT_HEADERS, label=", ".join(map(str, results))
            )
        connection = stack.enter_context(run_job(_build_job(options, options.flow, files)))
        with create_temporary_directory(output_directory) as staging_directory:
            write_plan_files(connection, options.flow, staging_directory)
            # Record the creates as pending before their load files are published.
            if crosswalk_file:
                crosswalk_file.save(connection)
            file_names = sorted(path.name for path in staging_directory.iterdir())
            publish_plan_files(staging_directory, output_directory)
        if not as_json:
            suffix = f" and {len(file_names) - 8:,} more" if len(file_names) > 8 else ""
            file_list = ", ".join(file_names[:8]) + suffix
            click.echo(f"Wrote {file_list} to {output_directory}. Nothing was sent.", err=True)
        report_results(connection, as_json=as_json, json_out=json_out)


def _build_job(options: ReadbackOptions, flow: str, files: dict[str, InputFile]) -> Job:
    secret = load_hash_secret()
    plan = options.create_model("write_plan", *files.keys() & {"results"}, for_load_files=True)
    models = {"plan": plan}
    parts: tuple[str, ...] = ("sync_plan_results",)
    variables: dict[str, object] = {"sync_contracts_write_plans": ["plan"], **secret.vars}
    if "crosswalk" in files:
        models["audit"] = MacroCall("select_plan_audit", {"plan_name": "plan"})
        parts += ("sync_readback_results", "sync_crosswalk_results")
        variables["sync_contracts_readbacks"] = ["audit"]
        variables["sync_contracts_audited_flow"] = flow.strip().lower()
    return Job(files, parts, models, vars=variables, parameters=secret.parameters)
