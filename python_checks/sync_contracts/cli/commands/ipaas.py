"""The `sync-contracts ipaas` command."""

from pathlib import Path

import click

from sync_contracts.cli.output import INPUT_FILE, OUTPUT_FILE, add_result_options


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True), metavar="PATH...")
@click.option("--inventory", type=INPUT_FILE, help="Check the exports against a flow's contract.")
@click.option("--flow", "flow_id", metavar="ID", help="The flow that the exports implement.")
@click.option("--field-map", type=INPUT_FILE, help="Also check the CRM fields that they set.")
@click.option("--sarif", is_flag=True, help="Print SARIF 2.1.0, for code scanning.")
@click.option("--write-seed", type=OUTPUT_FILE, help="Write the results to this dbt seed.")
@click.option(
    "--check-seed", type=INPUT_FILE, help="Only verify that this seed matches the exports."
)
@add_result_options
def command(
    paths: tuple[str, ...],
    inventory: Path | None,
    flow_id: str | None,
    field_map: Path | None,
    sarif: bool,
    write_seed: Path | None,
    check_seed: Path | None,
    waivers: Path | None,
    as_json: bool,
    json_out: Path | None,
) -> None:
    """Check n8n and Make exports for faults that duplicate, lose or leak records."""
    flow_id = (flow_id or "").strip().lower() or None
    if inventory and not flow_id:
        raise click.UsageError("--inventory requires --flow ID to select the flow's contract.")
    if field_map and not inventory:
        raise click.UsageError("--field-map requires --inventory and --flow. Pass both.")
    if sarif and as_json:
        raise click.UsageError(
            "--sarif and --json are mutually exclusive. Use --sarif with --json-out to get both."
        )
    if check_seed and (inventory or sarif or write_seed or waivers or as_json or json_out):
        raise click.UsageError(
            "--check-seed can only be combined with --flow. Remove the other options."
        )

    # The imports are lazy, because importing DuckDB would double the time of a run without it.
    if check_seed:
        from sync_contracts.ipaas import seed

        click.echo(seed.verify_seed(check_seed, paths, flow_id))
        return
    from sync_contracts.cli.ipaas_run import RunOptions, run_checks

    contract = None
    if inventory and flow_id:
        from sync_contracts.ipaas.warehouse import read_contract

        contract = read_contract(inventory, field_map, flow_id)
    run_checks(RunOptions(paths, flow_id, contract, waivers, write_seed, sarif, as_json, json_out))
