"""The output options of a command, its JSON output and its exit status."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO, Any, NoReturn

import click
import orjson

from sync_contracts.common.errors import InputError
from sync_contracts.common.outcome import Outcome

INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT_FILE = click.Path(dir_okay=False, path_type=Path)
_RESULT_PREFIX = b'{"status":'


def add_result_options[F: Callable[..., Any]](function: F) -> F:
    """Add `--waivers`, `--json` and `--json-out`, as `waivers`, `as_json` and `json_out`."""
    for option in (
        click.option(
            "--json-out",
            type=OUTPUT_FILE,
            is_eager=True,
            callback=_remove_previous_result,
            help="Also write the JSON to this file.",
        ),
        click.option("--json", "as_json", is_flag=True, help="Print one JSON document."),
        click.option("--waivers", type=INPUT_FILE, help="Waivers for accepted findings."),
    ):
        function = option(function)
    return function


def _remove_previous_result(
    _context: click.Context, _option: click.Parameter, path: Path | None
) -> Path | None:
    """Delete the previous result, so that a failed run does not leave a stale one at `path`."""
    if path and path.is_file():
        with path.open("rb") as file:
            is_result = file.read(len(_RESULT_PREFIX)) == _RESULT_PREFIX
        if is_result:
            path.resolve().unlink()
    return path


def _raise_if_output_is_input(json_out: Path) -> None:
    for name, value in click.get_current_context().params.items():
        for path in value if isinstance(value, tuple) else [value]:
            if (
                name != "json_out"
                and isinstance(path, Path)
                and path.resolve() == json_out.resolve()
            ):
                raise InputError(f"--json-out would overwrite {path}. Pass a different path.")


def exit_with_outcome(
    outcome: Outcome, print_text: Callable[[], None], *, as_json: bool, json_out: Path | None
) -> NoReturn:
    """Write the requested JSON, call `print_text` unless `as_json`, and exit with the status."""
    streams: list[IO[bytes]] = [sys.stdout.buffer] if as_json else []
    if json_out:
        _raise_if_output_is_input(json_out)
        with json_out.open("wb") as file:
            _write_json(outcome, [file, *streams])
    elif streams:
        _write_json(outcome, streams)
    if not as_json:
        print_text()
    sys.exit(1 if outcome.status == "FAIL" else 0)


def _write_json(outcome: Outcome, streams: Sequence[IO[bytes]]) -> None:
    def write_chunk(chunk: bytes) -> None:
        for stream in streams:
            stream.write(chunk)

    metadata = {"status": outcome.status, "summary": outcome.summary, "checks": outcome.checks}
    write_chunk(orjson.dumps(metadata)[:-1] + b',"findings":[')
    for index, finding in enumerate(outcome.findings):
        write_chunk((b",\n" if index else b"\n") + orjson.dumps(finding))
    write_chunk(b"]}\n")
