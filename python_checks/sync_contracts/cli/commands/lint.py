"""`sync-contracts lint`: run the contract rules on files."""

from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE, add_result_options


@click.command()
@click.option(
    "--inventory", "flow_inventory", type=INPUT_FILE, required=True, help="One row for each flow."
)
@click.option("--field-map", type=INPUT_FILE, help="One row for each destination field.")
@click.option("--test-plan", type=INPUT_FILE, help="One row for each test of a flow.")
@click.option("--attestations", type=INPUT_FILE, help="Manual review results for MP01 to MP07.")
@click.option("--vendor-facts", type=INPUT_FILE, help="Custom limits for a tool or destination.")
@add_result_options
def command(*, as_json: bool, json_out: Path | None, **paths: Path | None) -> None:
    """Check sync contracts against the rules.

    Files may be CSV, TSV or XLSX. A rule whose input file is omitted is NOT CHECKED.
    """
    from sync_contracts.cli.results import run_checks
    from sync_contracts.runner import Job, get_contract_files

    job = Job(get_contract_files(paths), parts=("sync_lint_results",))
    run_checks(job, as_json=as_json, json_out=json_out)
