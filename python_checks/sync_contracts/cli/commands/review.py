"""`sync-contracts review`: the identity review page."""

import errno
import getpass
import re
import socket
from pathlib import Path

import click

from sync_contracts.common.errors import InputError
from sync_contracts.project.profile import add_location_options, find_project

_LOOPBACK_ADDRESS = "127.0.0.1"
_DEFAULT_PORT = 8642


def _validate_reviewer(_context: click.Context, _option: click.Parameter, value: str) -> str:
    # A spreadsheet that opens the decisions file would evaluate a leading = or + as a formula.
    if not re.fullmatch(r"\w.{0,99}", name := value.strip()):
        raise click.BadParameter("expected 1 to 100 characters, starting with a letter or digit.")
    return name


@click.command()
@click.option(
    "--state",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The state directory of `sync-contracts identity`, instead of a dbt project.",
)
@click.option(
    "--reviewer",
    default=getpass.getuser,
    callback=_validate_reviewer,
    help="The decided_by of each decision [your login name].",
)
@click.option("--port", type=click.IntRange(0, 65535), help=f"[{_DEFAULT_PORT}, or a free port]")
@click.option("--open", "open_browser", is_flag=True, help="Open the page in your browser.")
@add_location_options
def command(
    *,
    state: Path | None,
    reviewer: str,
    port: int | None,
    open_browser: bool,
    project_dir: Path | None,
    profiles_dir: Path | None,
    target: str | None,
) -> None:
    """Serve the identity review page on 127.0.0.1.

    Each decision is appended to the seed identity_decisions, or to decisions.csv in the state
    directory. The next build applies it.
    """
    import logging

    from rich.console import Console
    from waitress.server import create_server

    from sync_contracts.identity.state import State
    from sync_contracts.review.app import create_app
    from sync_contracts.review.session import ReviewSession
    from sync_contracts.review.sources import ProjectSource, StateSource

    listener = _create_listener(port)
    with Console(stderr=True).status("Reading the last build"):
        session = ReviewSession(
            StateSource(State(state))
            if state
            else ProjectSource(find_project(project_dir, profiles_dir, target)),
            reviewer,
        )
        session.load_initial_state()
    # waitress logs a queue depth warning for the parallel requests of a normal page load.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(create_app(session), sockets=[listener])
    url = f"http://{_LOOPBACK_ADDRESS}:{listener.getsockname()[1]}/"
    click.echo(f"Review page: {url}")
    click.echo(f"Decisions go to {session.decisions_file.path}, as {reviewer}. Stop with Ctrl+C.")
    if open_browser:
        click.launch(url)
    server.run()


def _create_listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK_ADDRESS, _DEFAULT_PORT if port is None else port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        if port is None:
            return _create_listener(0)
        raise InputError(f"Port {port} is in use. Pass another --port, or omit it.") from None
