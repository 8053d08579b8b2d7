"""Decodes text files."""

import codecs
from functools import partial
from itertools import filterfalse, islice
from math import inf
from pathlib import Path
from typing import TextIO

from sync_contracts.common.errors import InputError

UTF_8 = "utf-8-sig"
# Replaces undecodable bytes, so that the reader can report their row number.
DECODE_ERROR_MARKER = "\udfff"
DECODE_ERROR_HANDLER = __name__
# Fits in the CPU cache, and is even so that chunks stay aligned to UTF-16 code units.
CHUNK_BYTES = 2**16
MAX_SAMPLE_CHUNKS = 8
# From charset-normalizer's name to the Python codec, which also strips a byte order mark.
_CODECS = {"utf_8": UTF_8, "utf_16": "utf-16", "cp1252": "cp1252"}

codecs.register_error(DECODE_ERROR_HANDLER, lambda error: (DECODE_ERROR_MARKER, error.end))  # type: ignore[attr-defined]


def open_text(source: Path, encoding: str) -> TextIO:
    return source.open(encoding=encoding, errors=DECODE_ERROR_HANDLER, newline="")


def detect_encoding(path: Path, source: Path) -> str:
    """Return the codec of `source`. Error messages name `path`."""
    from charset_normalizer import from_bytes

    sample = read_sample(source)
    # The library's scores assume prose, and misread short tables of IDs and names. With a one-byte
    # scoring window and no threshold, it selects by byte order mark and strict decoding alone.
    match = from_bytes(
        sample,
        steps=1,
        chunk_size=1,
        threshold=inf,
        preemptive_behaviour=False,
        cp_isolation=list(_CODECS),
    ).best()
    if match is None or (match.encoding == "cp1252" and _is_corrupt_utf_8(sample)):
        raise _build_decode_error(path, source)
    return _CODECS[match.encoding]


def read_sample(source: Path) -> bytes:
    """Return the first chunk and the next non-ASCII chunks, up to `MAX_SAMPLE_CHUNKS` in total."""
    with source.open("rb") as file:
        first_chunk = file.read(CHUNK_BYTES)
        chunks = iter(partial(file.read, CHUNK_BYTES), b"")
        non_ascii_chunks = islice(filterfalse(bytes.isascii, chunks), MAX_SAMPLE_CHUNKS - 1)
        sample = b"".join([first_chunk, *non_ascii_chunks])
        if not file.read(1):
            return sample
    # The limit may split a character. Two aligned ASCII bytes end one in all three encodings.
    boundaries = (end for end in range(len(sample), 0, -2) if sample[end - 2 : end].isascii())
    return sample[: next(boundaries, 0)]


def _is_corrupt_utf_8(sample: bytes) -> bool:
    """Windows-1252 also decodes UTF-8 that has an invalid byte, but corrupts every accent in it."""
    text = sample.decode(errors=DECODE_ERROR_HANDLER)
    non_ascii_count = len(text) - len(text.encode("ascii", "ignore"))
    return non_ascii_count >= 2 * text.count(DECODE_ERROR_MARKER)


def _build_decode_error(path: Path, source: Path) -> InputError:
    with open_text(source, UTF_8) as file:
        numbers = (number for number, line in enumerate(file, 1) if DECODE_ERROR_MARKER in line)
        line_number = next(numbers, 1)
    return InputError(
        f"{path}: line {line_number} has an invalid byte sequence. The file is truncated, mixes "
        "encodings, or is not UTF-8, UTF-16 or Windows-1252. Export it again as UTF-8."
    )
