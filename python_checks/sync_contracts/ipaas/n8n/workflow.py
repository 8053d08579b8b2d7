"""Parses an n8n workflow into a workflow graph."""

from collections import Counter
from itertools import pairwise

from sync_contracts.ipaas.effects import LOCAL_ACTION
from sync_contracts.ipaas.graph import (
    DanglingConnection,
    Step,
    StoredData,
    Workflow,
    find_downstream,
    find_upstream,
)
from sync_contracts.ipaas.n8n import inspections
from sync_contracts.ipaas.n8n.fields import extract_payload
from sync_contracts.ipaas.n8n.nodes import parse_node
from sync_contracts.ipaas.values import (
    JsonObject,
    JsonPath,
    UnreadableExportError,
    coerce_list,
    coerce_number,
    coerce_object,
    coerce_string,
    format_json_path,
    get_nested_value,
    require_list,
    require_object,
)

type Outputs = dict[Step, list[list[Step]]]
"""Each step's successors, grouped by main output index."""


def parse_workflow(
    document: JsonObject, json_path: JsonPath, text: bytes, *, from_mcp: bool
) -> Workflow:
    workflow = Workflow(
        "n8n", coerce_string(document.get("name")), json_path, text, extract_payload
    )
    if type(document.get("active")) is bool:
        workflow.settings["active"] = document["active"]
    if from_mcp:
        workflow.secrets_stripped = True
        workflow.notes.append(
            "This came from n8n's MCP server, which strips secrets. Check the download instead."
        )
    active_graph, active_graph_path = document, json_path
    if _has_unpublished_draft(document):
        active_graph, active_graph_path = document["activeVersion"], (*json_path, "activeVersion")
        workflow.notes.append("Checked the active version, which differs from the draft.")
        draft_nodes = _list_nodes(document, json_path) if document.get("nodes") else []
        workflow.inactive_steps += [
            parse_node(node, child_path) for node, child_path in draft_nodes
        ]
    _read_graph(workflow, active_graph, active_graph_path)
    _read_settings(workflow, document)
    for name, data in coerce_object(document.get("pinData")).items():
        workflow.stored_data.append(
            StoredData(name, "pinData", data, (*json_path, "pinData", name))
        )
    if data := document.get("staticData"):
        workflow.stored_data.append(
            StoredData("staticData", "staticData", data, (*json_path, "staticData"))
        )
    return workflow


def _has_unpublished_draft(document: JsonObject) -> bool:
    """Use the MCP server's `sameAsDraft` flag, or else compare the API's version IDs."""
    active_version = coerce_object(document.get("activeVersion"))
    if "sameAsDraft" in active_version:
        return active_version["sameAsDraft"] is False
    return "nodes" in active_version and active_version.get("versionId") != document.get(
        "versionId"
    )


def _list_nodes(graph: JsonObject, json_path: JsonPath) -> list[tuple[JsonObject, JsonPath]]:
    nodes = graph.get("nodes")
    if type(nodes) is not list:
        child_path = format_json_path((*json_path, "nodes"))
        raise UnreadableExportError(f"{child_path} must be a list. Download the workflow again.")
    return [
        (
            node if type(node) is dict else require_object(node, (*json_path, "nodes", index)),
            (*json_path, "nodes", index, "name"),
        )
        for index, node in enumerate(nodes)
    ]


def _read_graph(workflow: Workflow, graph: JsonObject, json_path: JsonPath) -> None:
    step_by_name: dict[str, Step] = {}
    nodes: dict[Step, JsonObject] = {}
    for node, child_path in _list_nodes(graph, json_path):
        if node.get("type") == "n8n-nodes-base.stickyNote":
            step = Step(coerce_string(node.get("name")), "note", LOCAL_ACTION, node, child_path)
            workflow.inactive_steps.append(step)
        elif node.get("disabled") is True:
            workflow.inactive_steps.append(parse_node(node, child_path))
            # A disabled node passes its input through.
            step = Step(workflow.inactive_steps[-1].name, "disabled", LOCAL_ACTION, {}, child_path)
        else:
            step = parse_node(node, child_path)
            workflow.add_step(step)
            nodes[step] = node
        step_by_name[step.name] = step
    connections = graph.get("connections")
    workflow.has_connections = connections is not None or len(workflow.steps) < 2
    child_path = (*json_path, "connections")
    outputs = _connect_steps(
        workflow, step_by_name, require_object(connections or {}, child_path), child_path
    )
    _read_error_handling(workflow, nodes, outputs)
    inspections.annotate_steps(workflow, step_by_name)
    if (
        workflow.triggers
        and (workflow.writes or workflow.unknown_effect_steps)
        and any(step.is_unauthenticated for step in workflow.triggers)
    ):
        from sync_contracts.ipaas.n8n import guards

        guards.annotate_guards(workflow, outputs)
    if any(trigger.response_mode == "response_node" for trigger in workflow.triggers):
        workflow.run_order = _compute_run_order(nodes, outputs)


def _connect_steps(
    workflow: Workflow, step_by_name: dict[str, Step], connections: JsonObject, json_path: JsonPath
) -> Outputs:
    outputs: Outputs = {}
    for name, ports_by_type in connections.items():
        source = step_by_name.get(name)
        child_path = (*json_path, name)
        # Errors report the path of `connections` only, because a node name may contain a secret.
        for connection_type, ports in require_object(ports_by_type or {}, json_path).items():
            targets_by_port: list[list[Step]] = []
            for port in require_list(ports, json_path):
                targets_by_port.append([])
                for link in require_list(port, json_path):
                    target_name = coerce_string(require_object(link, json_path).get("node"))
                    target = step_by_name.get(target_name)
                    if target is None:
                        workflow.dangling_connections.append(
                            DanglingConnection(name, target_name, child_path)
                        )
                    elif source is None:
                        target_step = target if connection_type == "main" else None
                        workflow.dangling_connections.append(
                            DanglingConnection(target_name, name, child_path, target_step)
                        )
                    elif connection_type == "main":
                        source.add_successor(target)
                        targets_by_port[-1].append(target)
                    elif connection_type == "ai_tool":
                        target.add_tool(source)
            if source and connection_type == "main":
                outputs[source] = targets_by_port
    return outputs


def _read_error_handling(
    workflow: Workflow, nodes: dict[Step, JsonObject], outputs: Outputs
) -> None:
    error_outputs: dict[Step, list[Step]] = {}
    for step, node in nodes.items():
        mode = node.get("onError")
        if mode == "continueErrorOutput":
            # The error output is the last port, but n8n omits trailing unconnected ports.
            ports = outputs.get(step, [])[2 if step.kind == "if" else 1 :]
            error_outputs[step] = ports[-1] if ports else []
        elif mode == "continueRegularOutput" or node.get("continueOnFail") is True:
            step.continues_on_error = True
            step.error_suppression = inspections.UNCHECKED_ERROR
    if not error_outputs:
        return
    connected_steps = {*workflow.steps, *find_upstream(workflow.steps)}
    for step, targets in error_outputs.items():
        if connected_steps.isdisjoint(targets):
            step.error_suppression = "sends its errors to an output that is wired to nothing"
    error_edge_counts = Counter(target for targets in error_outputs.values() for target in targets)
    handler_starts = {
        step
        for step, edge_count in error_edge_counts.items()
        if edge_count == len(step.predecessors)
    }
    success_path_steps = find_downstream(
        workflow.triggers, can_traverse=lambda step: step not in handler_starts
    )
    for step in handler_starts.union(
        find_downstream(handler_starts).keys() - success_path_steps.keys()
    ):
        step.is_in_error_handler = True


def _compute_run_order(nodes: dict[Step, JsonObject], outputs: Outputs) -> list[tuple[Step, Step]]:
    """Return ordered branch pairs. n8n runs an output's branches depth-first by canvas y."""

    def get_canvas_y(step: Step) -> float:
        position = coerce_list(get_nested_value(nodes.get(step), "position"))
        return (coerce_number(position[1]) or 0) if len(position) == 2 else 0

    return [
        (first, second)
        for ports in outputs.values()
        for port in ports
        for first, second in pairwise(sorted(port, key=get_canvas_y))
        if get_canvas_y(first) < get_canvas_y(second)
    ]


def _read_settings(workflow: Workflow, document: JsonObject) -> None:
    settings = document.get("settings")
    if type(settings) is not dict:
        return
    workflow.settings_path = (*workflow.json_path, "settings")
    workflow.discards_failures = settings.get("saveDataErrorExecution") == "none"
    workflow.alerts_on_failure = settings.get("errorWorkflow") not in (None, "", "DEFAULT") or any(
        step.trigger == "error" for step in workflow.triggers
    )
