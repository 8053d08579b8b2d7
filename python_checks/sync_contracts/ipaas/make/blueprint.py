"""Parses a Make blueprint into a workflow graph."""

import re
from collections import Counter, deque
from itertools import pairwise
from typing import NamedTuple

from sync_contracts.ipaas.graph import WRITE_EFFECTS, Step, StoredData, Workflow
from sync_contracts.ipaas.make import nesting
from sync_contracts.ipaas.make.modules import (
    extract_payload,
    get_module_id,
    parse_module,
    parse_retry,
)
from sync_contracts.ipaas.values import (
    EXPRESSION_BODY,
    JsonObject,
    JsonPath,
    UnreadableExportError,
    coerce_list,
    coerce_object,
    coerce_string,
    filter_objects,
    format_json_path,
    get_nested_value,
    iterate_strings,
    require_list,
    require_object,
)

_REPORTED_SETTINGS = ("dlq", "dataloss", "sequential", "maxErrors", "confidential")
_SUPPRESSING_DIRECTIVES = ("builtin:Ignore", "builtin:Resume", "builtin:Commit")
_PRESERVING_DIRECTIVES = ("builtin:Break", "builtin:Rollback")
_ERROR_REPORTING_MODULES = ("builtin:ThrowError", "builtin:ThrowWarning", "gateway:WebhookRespond")
_EXPRESSION = re.compile(r"\{\{(" + EXPRESSION_BODY + r")\}\}", re.DOTALL)
_STRING_LITERAL = re.compile(r'"[^"]*"')
_REFERENCE = re.compile(r"(?<![\w.`])(\d+)\.(`[^`]*`|[^\W\d][\w.]*)")
_STATUS_PROPERTY = re.compile(
    r"(?i)(?:^|\.)`?(?:status[ _]?(?:code)?|errors?(?:_?message|_?code)?|ok|success)`?(?:\.|$)"
)


class _ModuleSequence(NamedTuple):
    """Modules that run sequentially, and their connections to the enclosing sequence."""

    modules: object
    json_path: JsonPath
    parent: Step | None = None
    handled_step: Step | None = None
    """The step whose error handler contains this sequence."""
    is_tool: bool = False
    join_step: Step | None = None


def parse_blueprint(document: JsonObject, json_path: JsonPath, text: bytes) -> Workflow:
    workflow = Workflow(
        "Make", coerce_string(document.get("name")), json_path, text, extract_payload
    )
    key = "flow" if "flow" in document else "modules"
    modules, child_path = document[key], (*json_path, key)
    modules = [require_object(module, child_path) for module in modules]
    is_flat = nesting.is_flat(modules)
    module_by_step = _build_steps(
        workflow,
        _ModuleSequence(
            nesting.nest_modules(modules, child_path) if is_flat else modules, child_path
        ),
    )
    if len(module_by_step) < len(modules):
        raise UnreadableExportError(
            f"{format_json_path(child_path)} contains modules that are unreachable through"
            " `follows` or `parent`."
            " Export the blueprint instead."
        )
    _read_references(module_by_step)
    _deduplicate_names(module_by_step)
    _read_settings(workflow, document, next(iter(module_by_step), None))
    for step in module_by_step:
        workflow.add_step(step)
    if any(step.sends_response for step in module_by_step):
        workflow.steps[0].response_mode = "response_node"
    _read_editor_metadata(workflow, document, module_by_step)
    return workflow


def _build_steps(workflow: Workflow, main_sequence: _ModuleSequence) -> dict[Step, JsonObject]:
    """Build and link the steps at all nesting levels. Return each step's module."""
    module_by_step: dict[Step, JsonObject] = {}
    handlers: dict[Step, list[Step]] = {}
    sequences = deque([main_sequence])
    while sequences:
        sequence = sequences.popleft()
        steps = []
        for index, module in enumerate(require_list(sequence.modules, sequence.json_path)):
            child_path = (*sequence.json_path, index)
            step = _parse_step(module, child_path)
            step.is_tool, step.is_in_error_handler = (
                sequence.is_tool,
                sequence.handled_step is not None,
            )
            module_by_step[step] = module
            steps.append(step)
        _link_steps(sequence, steps)
        if sequence.handled_step:
            handlers.setdefault(sequence.handled_step, []).extend(steps)
        for step, next_step in zip(steps, [*steps[1:], sequence.join_step], strict=False):
            sequences.extend(_list_branches(step, module_by_step[step], sequence, next_step))
    for step, handler in handlers.items():
        _read_handler(step, handler)
    for router, module in module_by_step.items():
        if "routes" in module:
            # A filtered route may be skipped, so it imposes no execution order.
            branch_starts = [
                branch_start
                for branch_start in router.successors
                if not branch_start.is_in_error_handler or router.is_in_error_handler
            ]
            workflow.run_order += [
                pair for pair in pairwise(branch_starts) if not pair[0].is_conditional
            ]
    return module_by_step


def _parse_step(module: object, json_path: JsonPath) -> Step:
    module_object = require_object(module, json_path)
    original_path = module_object.get(nesting.JSON_PATH_KEY)
    return parse_module(module_object, original_path if type(original_path) is tuple else json_path)


def _link_steps(sequence: _ModuleSequence, steps: list[Step]) -> None:
    if not steps:
        return
    for step, next_step in pairwise(steps):
        step.add_successor(next_step)
    if sequence.parent:
        sequence.parent.add_successor(steps[0])
    if sequence.join_step:
        steps[-1].add_successor(sequence.join_step)


def _list_branches(
    step: Step, module: JsonObject, sequence: _ModuleSequence, next_step: Step | None
) -> list[_ModuleSequence]:
    json_path = step.json_path[:-1]
    branches = []
    # A branch joins the step after its if-else, and a tool returns to its agent.
    for key, join_step in (("routes", None), ("branches", next_step), ("tools", step)):
        for index, branch in enumerate(require_list(module.get(key), (*json_path, key))):
            child_path = (*json_path, key, index)
            modules = require_object(branch, child_path).get("flow")
            is_tool = sequence.is_tool or key == "tools"
            branches.append(
                _ModuleSequence(
                    modules, (*child_path, "flow"), step, sequence.handled_step, is_tool, join_step
                )
            )
    if module.get("onerror"):
        branches.append(
            _ModuleSequence(
                module["onerror"], (*json_path, "onerror"), step, step, sequence.is_tool
            )
        )
    return branches


def _read_handler(step: Step, handler: list[Step]) -> None:
    step.has_error_handler = True
    kinds = [item.kind for item in handler]
    break_steps = [item for item in handler if item.kind == "builtin:Break"]
    step.has_break_handler = bool(break_steps)
    retries = filter(None, map(parse_retry, break_steps))
    step.retry = max(retries, key=lambda retry: retry.attempts or float("inf"), default=None)
    if any(
        item.effect in WRITE_EFFECTS or item.kind in _ERROR_REPORTING_MODULES for item in handler
    ):
        return
    step.possible_error_reporters = [item for item in handler if item.effect == "unknown"]
    if directive := next((kind for kind in kinds if kind in _SUPPRESSING_DIRECTIVES), None):
        step.error_suppression = f"has an error handler that ends in {directive} and tells no one"
    elif not any(kind in _PRESERVING_DIRECTIVES for kind in kinds):
        step.error_suppression = "has an error handler that has no directive and tells no one"


def _read_references(module_by_step: dict[Step, JsonObject]) -> None:
    step_by_id = {get_module_id(module): step for step, module in module_by_step.items()}
    for step, module in module_by_step.items():
        conditions = [branch.get("conditions") for branch in filter_objects(module.get("branches"))]
        conditions += [module.get("filter"), get_nested_value(module, "parent", "conditions")]
        missing_modules: dict[str, None] = {}
        for _, text in iterate_strings([step.config, conditions]):
            for expression in _EXPRESSION.findall(text):
                for referenced_id, path in _REFERENCE.findall(_STRING_LITERAL.sub("", expression)):
                    if referenced_id not in step_by_id:
                        missing_modules[f"module {referenced_id}"] = None
                    elif _STATUS_PROPERTY.search(path):
                        step_by_id[referenced_id].ignores_status = False
        step.broken_references = list(missing_modules)


def _deduplicate_names(module_by_step: dict[Step, JsonObject]) -> None:
    """Append the module ID to duplicate step names, which Make allows."""
    name_counts = Counter(step.name for step in module_by_step)
    for step, module in module_by_step.items():
        if name_counts[step.name] > 1:
            step.name += f" #{get_module_id(module)}"


def _read_settings(workflow: Workflow, document: JsonObject, first_step: Step | None) -> None:
    key = (
        "metadata" if type(get_nested_value(document, "metadata", "scenario")) is dict else "config"
    )
    container = coerce_object(document.get(key))
    settings = container.get("scenario", container)
    if type(settings) is dict and type(document.get(key)) is dict:
        workflow.settings_path = (*workflow.json_path, key, "scenario")
    explicit_settings = coerce_object(settings)
    for name in _REPORTED_SETTINGS:
        workflow.settings[name] = (
            explicit_settings[name] if type(explicit_settings.get(name)) in (bool, int) else None
        )
    workflow.stores_failed_runs = workflow.settings.get("dlq") is True
    workflow.discards_failures = (
        workflow.stores_failed_runs and workflow.settings.get("dataloss") is True
    )
    for name in ("active", "isActive"):
        if type(document.get(name)) is bool:
            workflow.settings["active"] = document[name]
    is_instant = container.get("instant", get_nested_value(document, "metadata", "instant"))
    if get_nested_value(document, "scheduling", "type") == "immediately":
        is_instant = True
    if first_step is None:
        return
    _read_trigger(first_step, is_instant=is_instant is True)
    if workflow.settings.get("sequential") is True or is_instant is False:
        workflow.allows_concurrent_runs = False
    elif workflow.settings_path is None or is_instant is not True:
        workflow.allows_concurrent_runs = None


def _read_trigger(first_step: Step, *, is_instant: bool) -> None:
    if first_step.kind.lower() == "gateway:customwebhook":
        first_step.trigger = "webhook"
    elif first_step.kind.startswith("scenario-service:Start"):
        first_step.trigger = "called"
    elif is_instant or first_step.kind.startswith("gateway:"):
        first_step.trigger = "hook"
    else:
        first_step.trigger = "poll" if first_step.action.verb == "watch" else "unstated"


def _read_editor_metadata(
    workflow: Workflow, document: JsonObject, module_by_step: dict[Step, JsonObject]
) -> None:
    """Read the saved labels, sample bundles and detached modules."""
    for step, module in module_by_step.items():
        metadata = coerce_object(module.get("metadata"))
        restore = metadata.get("restore") or module.get("restore")
        samples = metadata.get("samples") or get_nested_value(metadata, "designer", "samples")
        if restore or samples:
            container = "its saved labels or samples"
            workflow.stored_data.append(
                StoredData(step.name, container, [restore, samples], step.json_path)
            )
    designer = coerce_object(get_nested_value(document, "metadata", "designer"))
    json_path = (*workflow.json_path, "metadata", "designer")
    if samples := designer.get("samples"):
        workflow.stored_data.append(
            StoredData("samples", "sample bundles", samples, (*json_path, "samples"))
        )
    for group_index, orphans in enumerate(coerce_list(designer.get("orphans"))):
        for index, module in enumerate(filter_objects(orphans)):
            workflow.inactive_steps.append(
                parse_module(module, (*json_path, "orphans", group_index, index))
            )
