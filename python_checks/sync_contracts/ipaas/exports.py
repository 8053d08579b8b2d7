"""Finds and reads export files, and extracts the workflows from their wrapper objects."""

import io
import json
import os
import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson

from sync_contracts.common.errors import InputError
from sync_contracts.ipaas.graph import Workflow
from sync_contracts.ipaas.n8n.workflow import parse_workflow
from sync_contracts.ipaas.secrets import find_tokens
from sync_contracts.ipaas.values import (
    JsonPath,
    UnreadableExportError,
    filter_objects,
    format_json_path,
    get_nested_value,
)

MAX_BYTES = 50 * 1024 * 1024
MAX_DEPTH = 200
_ORJSON_MAX_DEPTH = 255
_DEPTH_ERROR = f"JSON nesting exceeds the limit of {MAX_DEPTH} levels. Export the workflow again."
_FORMAT_ERROR = (
    "not an n8n workflow or a Make blueprint. Download the workflow or export the blueprint; for"
    " another tool, use the manual checklist in docs/ipaas.md."
)
# JavaScript writes a lone surrogate when it truncates a string, and orjson rejects that.
_SURROGATE_ESCAPE = re.compile(
    r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(\\u[dD][89a-fA-F]\w\w)"
)


def find_export_files(paths: Iterable[str]) -> list[str]:
    """Return each file in `paths` and each .json file under its directories, deduplicated."""
    unique_paths: dict[str, None] = {}
    for path in map(os.path.normpath, paths):
        files = dict.fromkeys(_list_json_files(path) if Path(path).is_dir() else [path])
        if not files:
            raise InputError(
                f"{path}: the directory contains no .json file. Pass an export's path."
            )
        unique_paths |= files
    return list(unique_paths)


def _list_json_files(directory: str) -> Iterator[str]:
    def raise_error(error: OSError) -> None:
        raise error

    for parent, directories, files in os.walk(directory, onerror=raise_error):
        directories[:] = sorted(
            name for name in directories if name[0] != "." and name != "node_modules"
        )
        prefix = "" if parent == "." else parent.removeprefix(f".{os.sep}") + os.sep
        for name in sorted(files):
            if name.lower().endswith(".json") and name[0] != ".":
                yield prefix + name


def read_file(file: str) -> bytes:
    try:
        with io.FileIO(file) as stream:
            size = os.fstat(stream.fileno()).st_size
            # A pipe reports size 0, so read it up to MAX_BYTES.
            reader = stream if size else io.BufferedReader(stream)
            content = reader.read(size or MAX_BYTES + 1) if size <= MAX_BYTES else b""
    except OSError as error:
        raise UnreadableExportError(
            f"{error.strerror}. Check the path and its permissions."
        ) from None
    if max(size, len(content)) > MAX_BYTES:
        raise UnreadableExportError(
            "file size exceeds the limit of 50 MB. Export one workflow per file."
        )
    return content


def decode_bytes(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise UnreadableExportError(
            "the encoding is not UTF-8 or UTF-16. Export it again."
        ) from None


def parse_json(content: bytes) -> Any:
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError:
        json_text = _SURROGATE_ESCAPE.sub(
            lambda match: "?" if match[1] else match[0], decode_bytes(content)
        )
    try:
        return orjson.loads(json_text)
    except orjson.JSONDecodeError as error:
        if not json_text.strip():
            raise UnreadableExportError("the file is empty. Export it again.") from None
        if "depth" in error.msg or "recursion" in error.msg:
            raise UnreadableExportError(_DEPTH_ERROR) from None
        location = f"line {error.lineno}, column {error.colno}"
        raise UnreadableExportError(
            f"invalid JSON at {location}: {error.msg}. Export it again."
        ) from None


def compute_content_hash(document: Any) -> str:
    """Return a hash of `document` that ignores indentation, line endings and encoding."""
    return f"sha256:{sha256(_serialize_compact(document)).hexdigest()}"


def parse_workflows(document: Any) -> list[Workflow]:
    json_text = _serialize_compact(document)
    documents = list(_unwrap_workflows(document, ()))
    if not documents:
        raise UnreadableExportError("the JSON array contains no workflows. Export at least one.")
    workflows = []
    for inner_document, json_path in documents:
        # With a single workflow, the secret scan also covers the wrapper object.
        workflow_json = json_text if len(documents) == 1 else orjson.dumps(inner_document)
        if "nodes" in inner_document or "activeVersion" in inner_document:
            workflows.append(
                parse_workflow(
                    inner_document, json_path, workflow_json, from_mcp="workflow" in json_path
                )
            )
        else:
            from sync_contracts.ipaas.make import blueprint

            workflows.append(blueprint.parse_blueprint(inner_document, json_path, workflow_json))
    if len(workflows) > 1 and (tokens := find_tokens(json_text)):
        # A token that occurs only in the wrapper object is reported on the first workflow.
        workflow_tokens = {
            token for workflow in workflows for token in find_tokens(workflow.json_bytes)
        }
        workflows[0].tokens = {
            token: label for token, label in tokens.items() if token not in workflow_tokens
        }
    return workflows


def _serialize_compact(document: Any) -> bytes:
    """Serialize `document` as compact JSON, raising if it is deeper than MAX_DEPTH.

    orjson has a fixed depth limit. Wrapping `document` in lists makes that check enforce MAX_DEPTH
    without a second traversal.
    """
    padding = _ORJSON_MAX_DEPTH - MAX_DEPTH
    for _ in range(padding):
        document = [document]
    try:
        return orjson.dumps(document)[padding:-padding]
    except orjson.JSONEncodeError:
        raise UnreadableExportError(_DEPTH_ERROR) from None


def _unwrap_workflows(value: Any, json_path: JsonPath) -> Iterator[tuple[Any, JsonPath]]:
    if type(value) is list:
        for index, item in enumerate(value):
            yield from _unwrap_workflows(item, (*json_path, index))
        return
    if type(value) is dict:
        if "execution" in (
            value.get("detailLevel"),
            get_nested_value(value, "workflow", "detailLevel"),
        ):
            raise UnreadableExportError(
                'detailLevel "execution" omits the nodes. Request detailLevel "full" from n8n, or'
                " download the workflow."
            )
        if _is_workflow(value, json_path):
            yield value, json_path
            return
        if type(value.get("blueprint")) is str:
            # Make's API returns the blueprint as a JSON string.
            inner_document = parse_json(value["blueprint"].encode())
            _serialize_compact(inner_document)
            value = {"blueprint": inner_document}
        for key in ("workflow", "data", "blueprint", "response"):
            if type(value.get(key)) in (dict, list):
                yield from _unwrap_workflows(value[key], (*json_path, key))
                return
    raise UnreadableExportError(
        f"{format_json_path(json_path) or 'the root value'} is {_FORMAT_ERROR}"
    )


def _is_workflow(value: dict[str, Any], json_path: JsonPath) -> bool:
    """Check the item types too: other formats also use the keys `nodes`, `flow` and `modules`."""
    if get_nested_value(value, "activeVersion", "nodes"):
        return True
    for key, type_key in (("nodes", "type"), ("flow", "module"), ("modules", "module")):
        if key not in value:
            continue
        items = value[key]
        if type(items) is not list:
            child_path = format_json_path((*json_path, key))
            raise UnreadableExportError(f"{child_path} is not a list, so it is {_FORMAT_ERROR}")
        separator = "." if key == "nodes" else ":"
        if any(separator in str(item.get(type_key)) for item in filter_objects(items[:20])):
            return True
        return not items and ("connections" in value or key == "flow")
    return False
