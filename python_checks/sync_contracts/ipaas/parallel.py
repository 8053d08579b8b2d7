"""Maps a function over file paths in parallel worker processes.

It calls os.fork() directly, because importing and starting multiprocessing.Pool costs half of the
time that parallelism saves.
"""

import os
import pickle
import sys
from collections.abc import Callable, Sequence
from typing import BinaryIO

MIN_FILES_PER_PROCESS = 250
"""Below this file count, starting a worker costs more time than it saves."""


def map_files[T](function: Callable[[str], T], paths: Sequence[str]) -> list[T]:
    """Return the results in the order of `paths`. The process must be single-threaded."""
    process_count = min(os.process_cpu_count() or 1, len(paths) // MIN_FILES_PER_PROCESS)
    if process_count < 2 or sys.platform != "linux":
        return list(map(function, paths))
    # Partition round-robin, because adjacent files tend to have similar sizes.
    workers = [
        _fork_worker(function, paths[worker_index::process_count])
        for worker_index in range(1, process_count)
    ]
    partitions = [list(map(function, paths[::process_count]))]
    for pid, pipe in workers:
        with pipe:
            partitions.append(pickle.loads(pipe.read()))
        os.waitpid(pid, 0)
    return [
        partitions[index % process_count][index // process_count] for index in range(len(paths))
    ]


def _fork_worker(function: Callable[[str], object], paths: Sequence[str]) -> tuple[int, BinaryIO]:
    read_descriptor, write_descriptor = os.pipe()
    if pid := os.fork():
        os.close(write_descriptor)
        return pid, os.fdopen(read_descriptor, "rb")
    try:
        os.close(read_descriptor)
        with os.fdopen(write_descriptor, "wb") as pipe:
            pipe.write(pickle.dumps(list(map(function, paths))))
    except Exception as error:
        # The parent raises on the empty pipe, so a failed partition is never dropped silently.
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(0)
