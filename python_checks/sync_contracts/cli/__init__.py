"""The `sync-contracts` command."""

import importlib
import pkgutil

import click

from sync_contracts.cli import commands
from sync_contracts.common.errors import InputError


class LazyCommandGroup(click.Group):
    """Imports only the invoked subcommand, to minimize start-up time."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except OSError as error:
            prefix = f"{error.filename}: " if error.filename else ""
            raise InputError(f"{prefix}{error.strerror or error}") from None


@click.group(cls=LazyCommandGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sync-contracts")
def main() -> None:
    """Prove that data syncs are right.

    Exit status: 0 no FAIL, 1 a FAIL that is not waived, 2 invalid input.
    """
