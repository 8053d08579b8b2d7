"""One line on a terminal that says what a long run is doing."""

import sys
import threading
from typing import Self

import duckdb

TICK_SECONDS = 0.25


class Progress:
    """Silent unless standard error is a terminal."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self._text = ""
        self._done = threading.Event()
        self._painter = threading.Thread(target=self._paint, daemon=True)

    def show(self, text: str) -> None:
        self._text = text

    def __enter__(self) -> Self:
        watched = sys.stderr.isatty()
        self._connection.execute(
            f"set enable_progress_bar = {watched}; set enable_progress_bar_print = false"
        )
        if watched:
            self._painter.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        if self._painter.is_alive():
            self._painter.join()

    def _paint(self) -> None:
        # A quick run ends before this, and never pays for the import.
        if self._done.wait(4 * TICK_SECONDS):
            return
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status(Text(self._text)) as status:
            while not self._done.wait(TICK_SECONDS):
                percent = self._connection.query_progress()
                status.update(Text(self._text + (f" {percent:.0f}%" if percent > 0 else "")))
