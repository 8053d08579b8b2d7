"""`sync-contracts report`: the HTML report of the last run."""

from pathlib import Path

import click

from sync_contracts.cli.output import OUTPUT_FILE
from sync_contracts.common.errors import InputError
from sync_contracts.project.profile import Project, add_project_options


@click.command()
@click.option("--out", type=OUTPUT_FILE, help="The output file [target/sync_report.html].")
@add_project_options
def command(project: Project, out: Path | None) -> None:
    """Write one self-contained HTML page of the last run.

    The exit code is 0 even if checks failed: `dbt build` reports those failures.
    """
    from sync_contracts.report import read_last_run, render_failure, render_report

    output_path = out or project.directory / "target" / "sync_report.html"
    output_path.parent.mkdir(parents=True, exist_ok=True)
    try:
        last_run = read_last_run(project)
    except InputError as error:
        output_path.write_text(render_failure(error.message), encoding="utf-8")
        raise
    project_name = project.manifest["metadata"]["project_name"]
    output_path.write_text(render_report(last_run, project_name), encoding="utf-8")
    click.echo(f"Wrote {output_path}")
