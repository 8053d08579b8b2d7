"""Finds the errors, statuses and nodes that an n8n workflow's expressions and code read."""

import re
from collections.abc import Iterator

from sync_contracts.ipaas.graph import Step, Workflow, find_upstream
from sync_contracts.ipaas.n8n.expressions import extract_code
from sync_contracts.ipaas.n8n.node_types import CODE_NODE_TYPES
from sync_contracts.ipaas.values import serialize_json

UNCHECKED_ERROR = "continues after an error, and nothing after it checks for one"

_QUOTED_NAME = r"""\s*(['"`])((?:(?!\1)[^\\\n]|\\.){1,200}+)\1\s*"""
_REFERENCE = re.compile(rf"\$(?:\(|node\[|items\(){_QUOTED_NAME}[\]),]")
# _REFERENCE for serialized JSON, so that one search covers the whole workflow.
_REFERENCE_IN_JSON = re.compile(
    rb"""\$(?:\(|node\[|items\() *\\?['"`](.{1,200}?)\\?['"`] *[\]),]"""
)
# Matches a node reference or the step's input, followed by its property accesses.
_PROPERTY_PATH = (
    rf"(?:[$_](?:\(|node\[|items\(){_QUOTED_NAME}[\])]|(?<![\w.])(?:[$_](?:json|input)|[$_]?items?)\b)"
    r"(?:\??\.\w+|(?:\?\.)?\[[^\[\]]*+\]|\([^()$]*+\))*+"
)
_STRING_LITERAL = (
    r"""((?:\[|\.get\()['"]\w+['"]|['"]error['"] in )|(['"])(?:(?!\2)[^\\\n]|\\.)*+\2?"""
)


def _build_property_pattern(names: str) -> str:
    return rf"""(?<!console)\.(?:{names})\b|(?:\[|\.get\()['"](?:{names})['"]"""


_RESULT_PREFILTER = r"""[.'"](?:error|status|ok|success)"""
_ERROR_PROPERTIES = "errors?|error_?(?:[mM]essage|[cC]ode)"
_ERROR_ACCESS = _build_property_pattern(_ERROR_PROPERTIES) + r"""|['"]error['"] in """
_STATUS_ACCESS = _build_property_pattern(
    f"{_ERROR_PROPERTIES}|status_?(?:[cC]ode|[mM]essage)?|ok|success"
)
# A condition can also test the whole item, or an ID that only a success returns.
_RESULT_ACCESS = "|".join(
    (
        _ERROR_ACCESS,
        _STATUS_ACCESS,
        _build_property_pattern("v?[iI]d|[a-z]{1,20}(?:_id|Id)"),
        r"json(?:$|\.\w+\()",
    )
)


def annotate_steps(workflow: Workflow, step_by_name: dict[str, Step]) -> None:
    """Clear the error flags of steps whose result is inspected, and set `broken_references`."""
    if unchecked_steps := [
        step for step in workflow.steps if step.error_suppression == UNCHECKED_ERROR
    ]:
        checked_steps = _find_inspected_steps(workflow, step_by_name, _ERROR_ACCESS)
        for step in checked_steps.intersection(unchecked_steps):
            step.error_suppression = None
    if status_ignoring_steps := [step for step in workflow.writes if step.ignores_status]:
        for step in _find_inspected_steps(workflow, step_by_name, _STATUS_ACCESS).intersection(
            status_ignoring_steps
        ):
            step.ignores_status = False
    if any(
        name.decode() not in step_by_name
        for name in set(_REFERENCE_IN_JSON.findall(workflow.json_bytes))
    ):
        for step in workflow.steps:
            step.broken_references = [
                name for name in _find_node_references(step) if name not in step_by_name
            ]


def _find_inspected_steps(
    workflow: Workflow, step_by_name: dict[str, Step], access_pattern: str
) -> set[Step]:
    """Return the steps whose result a later step reads with `access_pattern`."""
    sources = [
        (step, name)
        for step in workflow.steps
        if step.is_conditional or re.search(_RESULT_PREFILTER, serialize_json(step.config))
        for code in extract_code(step)
        for name in _find_source_nodes(
            code, _RESULT_ACCESS if step.is_conditional else access_pattern
        )
    ]
    referenced_steps = {step_by_name[name] for _, name in sources if name in step_by_name}
    input_readers = (step for step, name in sources if name is None)
    # An external call replaces the item, so the traversal stops at non-local steps.
    return referenced_steps.union(
        find_upstream(input_readers, can_traverse=lambda step: step.effect == "local")
    )


def _find_source_nodes(code: str, access_pattern: str) -> Iterator[str | None]:
    """Yield the node names that `code` reads with `access_pattern`. None means its input."""
    # Variables are not tracked, so an access through one counts for every referenced node.
    remaining_code = re.sub(
        _STRING_LITERAL, lambda match: match[1] or "", re.sub(_PROPERTY_PATH, " ", code)
    )
    variable_access = re.search(access_pattern, remaining_code)
    for path in re.finditer(_PROPERTY_PATH, code):
        if variable_access or re.search(access_pattern, path[0]):
            yield path[2] and _unescape_name(path[2])


def _find_node_references(step: Step) -> list[str]:
    # With cheerio, $(…) selects HTML.
    code_fragments = (
        code
        for code in extract_code(step)
        if step.kind not in CODE_NODE_TYPES or "cheerio" not in code
    )
    names = (match[2] for code in code_fragments for match in _REFERENCE.finditer(code))
    return list(dict.fromkeys(_unescape_name(name) for name in names if "${" not in name))


def _unescape_name(name: str) -> str:
    return re.sub(r"\\(.)", r"\1", name)
