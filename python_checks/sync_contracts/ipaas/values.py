"""Type-checked accessors for unvalidated JSON."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

type JsonObject = dict[str, Any]
type JsonPath = tuple[str | int, ...]
"""The object keys and array indexes from the document root to a value."""

EXPRESSION_BODY = r"(?:(?!\{\{|\}\}).)*+"
EXPRESSION = r"\{\{" + EXPRESSION_BODY + r"\}\}"
"""Matches an n8n or Make expression. Use it with re.DOTALL."""

# Matches a key followed by a string literal, a number or the start of any other value.
_KEY_VALUE_PAIR = re.compile(
    r"""([\w-]{1,100})["']?\s*:\s*"""
    r"""(?:(?:(["'])((?:\\.|(?!\2).)*+)\2|(\d++))(?=\s*[,}])|([^,\n]{0,200}))"""
)


class UnreadableExportError(Exception):
    """The export cannot be parsed. The message must not quote the file's content."""


def coerce_object(value: object) -> JsonObject:
    return value if type(value) is dict else {}


def coerce_list(value: object) -> list[Any]:
    return value if type(value) is list else []


def coerce_string(value: object) -> str:
    return value if type(value) is str else ""


def coerce_number(value: object) -> float | None:
    """Return `value` if it is a number, parse it if it is a numeric string, else return None."""
    if type(value) is int or type(value) is float:
        return value
    if type(value) is str and re.fullmatch(r"\s*[0-9]{1,15}(\.[0-9]+)?\s*", value):
        return float(value)
    return None


def get_nested_value(value: Any, *keys: str) -> Any:
    for key in keys:
        if type(value) is not dict:
            return None
        value = value.get(key)
    return value


def filter_objects(value: object) -> list[JsonObject]:
    return [item for item in coerce_list(value) if type(item) is dict]


def require_list(value: object, json_path: JsonPath) -> list[Any]:
    """Return `value`, or [] for null. Raise for other types, which could omit steps silently."""
    if type(value) is list:
        return value
    if value is None:
        return []
    raise UnreadableExportError(
        f"expected a list in {format_json_path(json_path)}. Export the workflow again."
    )


def require_object(value: object, json_path: JsonPath) -> JsonObject:
    if type(value) is dict:
        return value
    raise UnreadableExportError(
        f"expected an object in {format_json_path(json_path)}. Export the workflow again."
    )


def format_json_path(json_path: JsonPath) -> str:
    segments = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in json_path)
    return "".join(segments).removeprefix(".")


def serialize_json(value: object) -> str:
    """Serialize `value`, so that one regex search covers all nested values."""
    return orjson.dumps(value).decode()


def iterate_strings(value: object) -> Iterator[tuple[str, str]]:
    """Yield each nested string in `value` with its nearest enclosing object key."""
    stack: list[tuple[str, object]] = [("", value)]
    while stack:
        key, item = stack.pop()
        if type(item) is str:
            yield key, item
        elif type(item) is dict:
            stack.extend(reversed(item.items()))
        elif type(item) is list:
            stack.extend((key, element) for element in reversed(item))


def extract_pairs(value: object) -> list[tuple[str, str]]:
    """Return (name, value) pairs from a list of objects, an object or a JSON template."""
    if type(value) is list:
        objects = filter_objects(value)
        raw_pairs = [
            (element.get("name") or element.get("key"), element.get("value")) for element in objects
        ]
    elif type(value) is dict:
        raw_pairs = list(value.items())
    else:
        pairs = _KEY_VALUE_PAIR.findall(coerce_string(value))
        return [
            (name, text if quote else number or "{{" + code)
            for name, quote, text, number, code in pairs
        ]
    return [
        (coerce_string(name), "" if raw_value is None else str(raw_value))
        for name, raw_value in raw_pairs
    ]
