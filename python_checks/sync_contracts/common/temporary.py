"""Temporary directories that are removed even if their process is terminated or killed.

They contain personal data. Each has a sibling lock file, which its process acquires before creating
the directory. If the lock can be acquired, the owning process has ended.
"""

import os
import re
import secrets
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

_PREFIX = ".sync-contracts-tmp-"
_ENTRY_NAME = re.compile(rf"{re.escape(_PREFIX)}[0-9a-f]{{16}}(\.lock|\.removing)?")
_SIGNALS = (signal.SIGTERM, signal.SIGHUP)

_directories: set[Path] = set()
_directories_mutex = threading.RLock()


@contextmanager
def create_temporary_directory(parent: Path | None = None) -> Iterator[Path]:
    """Yield an empty directory of mode 700 in `parent`, by default the system's TMPDIR.

    Directories that killed processes left in `parent` are removed first.
    """
    from filelock import FileLock  # It imports asyncio, which `--help` should not wait for.

    # Strict, because FileLock would create a missing `parent`.
    parent = (parent or Path(tempfile.gettempdir())).resolve(strict=True)
    if threading.current_thread() is threading.main_thread():
        _install_signal_handlers()
    _remove_abandoned_directories(parent)
    directory = parent / f"{_PREFIX}{secrets.token_hex(8)}"
    with FileLock(directory.with_suffix(".lock"), mode=0o600):
        try:
            with _directories_mutex:
                _directories.add(directory)
                directory.mkdir(mode=0o700)
            yield directory
        finally:
            with _directories_mutex:
                _remove_directory(directory)
                _directories.discard(directory)


def _remove_abandoned_directories(parent: Path) -> None:
    from filelock import FileLock

    for path in parent.glob(f"{_PREFIX}*"):
        # filelock.Timeout, raised for the lock of a live process, is an OSError.
        with suppress(OSError):
            if _ENTRY_NAME.fullmatch(path.name) and path.lstat().st_uid == os.geteuid():
                with FileLock(path.with_suffix(".lock"), mode=0o600, blocking=False):
                    _remove_directory(path.with_suffix(""))


def _remove_directory(directory: Path) -> None:
    """Rename first, so that no thread can add a file or publish a partially removed one."""
    renamed_directory = directory.with_suffix(".removing")
    with suppress(OSError):
        directory.rename(renamed_directory)
    for path in (renamed_directory, directory):
        shutil.rmtree(path, ignore_errors=True)


@cache
def _install_signal_handlers() -> None:
    """Handle each of `_SIGNALS` that has its default action: `nohup` ignores SIGHUP."""
    handled_signals = [
        signal_number
        for signal_number in _SIGNALS
        if signal.getsignal(signal_number) == signal.SIG_DFL
    ]
    read_descriptor, write_descriptor = os.pipe()
    os.set_blocking(write_descriptor, False)

    # A Python handler cannot run while the main thread is inside DuckDB or libpq. A thread can.
    def wait_for_signal() -> None:
        while (signal_number := os.read(read_descriptor, 1)[0]) not in handled_signals:
            pass
        _clean_up_and_exit(signal_number)

    def reset_in_child() -> None:
        _directories.clear()
        signal.set_wakeup_fd(-1)
        for signal_number in handled_signals:
            signal.signal(signal_number, signal.SIG_DFL)

    signal.set_wakeup_fd(write_descriptor, warn_on_full_buffer=False)
    for signal_number in handled_signals:
        signal.signal(signal_number, _clean_up_and_exit)
    os.register_at_fork(after_in_child=reset_in_child)
    threading.Thread(target=wait_for_signal, daemon=True).start()


def _clean_up_and_exit(signal_number: int, _frame: object = None) -> None:
    with _directories_mutex:
        for directory in _directories:
            _remove_directory(directory)
            with suppress(OSError):
                directory.with_suffix(".lock").unlink()
        os._exit(128 + signal_number)
