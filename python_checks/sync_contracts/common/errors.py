"""The exception type for invalid input."""

import click


class InputError(click.ClickException):
    """Invalid input. The message names the file, location and cause, but never a cell value."""

    exit_code = 2
