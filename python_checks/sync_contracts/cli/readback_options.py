"""The options shared by `readback` and `plan`, and their conversion to job inputs."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import click

from sync_contracts.cli.output import INPUT_FILE
from sync_contracts.files import normalize_header
from sync_contracts.runner import InputFile, MacroCall, get_contract_files, get_source_relation


@dataclass(frozen=True)
class ReadbackOptions:
    expected: Path
    destination: Path
    key: str
    dest_key: str | None
    dest_id: str | None
    field_map: Path | None
    flow: str | None
    inventory: Path | None
    fields: str | None
    scope: tuple[tuple[str, str], ...]
    baseline: Path | None
    watch: str | None
    expected_absent: Path | None
    merges: Path | None
    changed_at: str | None
    exported_at: str | None
    date_order: str | None
    decimal_mark: str | None
    expected_decimal_mark: str | None
    email_keys: bool
    hide_values: bool

    def build_input_files(self, waivers: Path | None) -> dict[str, InputFile]:
        keys = tuple(
            normalize_header(name) for name in (self.key, self.dest_key, self.dest_id) if name
        )
        source_keys = (self.key, self.dest_key or self.key)
        key_names = dict.fromkeys(("expected", "expected_absent"), source_keys)
        key_names |= dict.fromkeys(("destination", "baseline"), source_keys[::-1])
        files = {
            name: InputFile(path, expect=keys, key_names=key_names.get(name))
            for name, path in self._get_export_paths().items()
        }
        contract_paths = {"flow_inventory": self.inventory, "field_map": self.field_map}
        files |= get_contract_files(contract_paths)
        return files | get_contract_files({"waivers": waivers})

    def create_model(self, macro: str, *sources: str, **extra_arguments: object) -> MacroCall:
        """Return a call of `macro` with these options and the input files named in `sources`."""
        arguments = {
            **{name: getattr(self, name) for name in _PASS_THROUGH_OPTIONS},
            **{name: get_source_relation(name) for name in (*self._get_export_paths(), *sources)},
            "flow_id": self.flow,
            "scope": dict(self.scope),
            **extra_arguments,
        }
        return MacroCall(macro, arguments)

    def _get_export_paths(self) -> dict[str, Path]:
        names = ("expected", "destination", "baseline", "expected_absent", "merges")
        return {name: path for name in names if (path := getattr(self, name))}


_PASS_THROUGH_OPTIONS = (
    *("key", "dest_key", "dest_id", "fields", "watch", "changed_at", "exported_at"),
    *("date_order", "decimal_mark", "expected_decimal_mark", "email_keys", "hide_values"),
)


def _parse_scope(
    _context: click.Context, _option: click.Parameter, values: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    parts = [text.partition("=") for text in values]
    if not all(column.strip() and separator for column, separator, _ in parts):
        raise click.BadParameter("expected the format COLUMN=VALUE.")
    if len({normalize_header(column) for column, _, _ in parts}) < len(parts):
        raise click.BadParameter("each COLUMN may appear only once.")
    return tuple((column.strip(), value.strip()) for column, _, value in parts)


def _build_column_option(
    name: str, help_text: str, *, required: bool = False
) -> Callable[[Any], Any]:
    return click.option(name, metavar="COL", required=required, help=help_text)


_PARAMETER_DECORATORS = (
    click.argument("expected", type=INPUT_FILE),
    click.argument("destination", type=INPUT_FILE),
    _build_column_option("--key", "The column that identifies a record.", required=True),
    _build_column_option("--dest-key", "The destination's key column. Default: --key."),
    _build_column_option("--dest-id", "The destination's record ID column. Required for merges."),
    click.option("--map", "field_map", type=INPUT_FILE, help="The field map."),
    click.option("--flow", metavar="ID", help="The flow_id in --map and --inventory."),
    click.option("--inventory", type=INPUT_FILE, help="The flow inventory."),
    click.option("--fields", metavar="A,B", help="Compare only these fields."),
    click.option(
        "--scope",
        metavar="COL=VALUE",
        multiple=True,
        callback=_parse_scope,
        help="Check only the destination records that have this value.",
    ),
    click.option("--baseline", type=INPUT_FILE, help="An export from before the sync."),
    click.option("--watch", metavar="A,B", help="Compare only these columns with --baseline."),
    click.option(
        "--expected-absent", type=INPUT_FILE, help="Keys that must have no active record."
    ),
    click.option("--merges", type=INPUT_FILE, help="Merges, as in Fivetran's merged_deal."),
    _build_column_option("--changed-at", "The last-modified timestamp column of EXPECTED."),
    click.option("--exported-at", metavar="TIME", help="The export timestamp of DESTINATION."),
    click.option(
        "--date-order",
        type=click.Choice(["dmy", "mdy"], case_sensitive=False),
        help="The order of day and month in 3/4/2026, for all files.",
    ),
    click.option(
        "--decimal-mark",
        type=click.Choice([".", ","]),
        help="The decimal mark in DESTINATION and --baseline.",
    ),
    click.option(
        "--expected-decimal-mark",
        type=click.Choice([".", ","]),
        help="The decimal mark in EXPECTED.",
    ),
    click.option("--email-keys", is_flag=True, help="Match keys as emails, and hash them."),
    click.option("--hide-values", is_flag=True, help="Omit field values from findings."),
)


def add_readback_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add the read-back's arguments and options, passed to `function` as `options`."""

    @functools.wraps(function)
    def call_with_options(**arguments: Any) -> None:
        options = ReadbackOptions(
            **{field.name: arguments.pop(field.name) for field in fields(ReadbackOptions)}
        )
        if (options.field_map or options.inventory) and not options.flow:
            raise click.UsageError("--map and --inventory need --flow, which selects their rows.")
        function(options=options, **arguments)

    command: Callable[..., None] = call_with_options
    for decorator in reversed(_PARAMETER_DECORATORS):
        command = decorator(command)
    return command
