"""The platform-independent workflow graph."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sync_contracts.ipaas.values import JsonObject, JsonPath

type Effect = Literal[
    "read", "create", "update", "upsert", "delete", "send", "post", "local", "unknown"
]
RECORD_WRITE_EFFECTS = frozenset({"create", "update", "upsert", "delete"})
WRITE_EFFECTS = RECORD_WRITE_EFFECTS | {"send", "post"}

type Trigger = Literal[
    "webhook",  # an HTTP endpoint that any client can call
    "hook",  # a webhook that an app's trigger registers
    "event",  # a queue, a mailbox or a form
    "poll",
    "schedule",
    "unstated",  # a Make blueprint omits the schedule
    "manual",
    "called",  # invoked by another workflow
    "error",
]
AUTOMATIC_TRIGGERS = frozenset({"webhook", "hook", "event", "poll", "schedule", "unstated"})

type SecretIndex = Mapping[str, set[str]]
"""The secrets to redact, indexed by prefix so that one pass over a string finds them all."""


class Action(NamedTuple):
    """A step's effect, and its target system and record type."""

    effect: Effect
    system: str = ""
    record_type: str = ""
    is_crm: bool = False
    verb: str = ""
    is_opaque: bool = False
    """True if the host is dynamic, or the path is not a recognized CRM record endpoint."""


class Retry(NamedTuple):
    attempts: int | None
    """The attempt count, including the first. None if an expression sets it."""
    wait_ms: float | None = None
    requested_attempts: float | None = None
    requested_wait_ms: float | None = None


class RequestParameter(NamedTuple):
    """A header or query parameter of an HTTP request."""

    location: Literal["header", "query parameter"]
    name: str
    value: str
    is_sent: bool = True


class Payload(NamedTuple):
    """The CRM fields that a step sets."""

    fields: Sequence[str] = ()
    is_complete: bool = True


type Branches = Sequence[Sequence[Step]]
"""The successor steps, grouped by output index."""


class Guard(NamedTuple):
    """An authentication check on a webhook request."""

    branches: Branches
    rejection_branches: Branches
    """The branch for unauthenticated requests, or all branches if it is undetermined."""
    is_certain: bool


class Step:
    """An n8n node or Make module. The parsers override these class-level defaults."""

    trigger: Trigger | None = None
    has_parameters = True
    """False if the export omits the step's parameters."""
    request_parameters: Sequence[RequestParameter] = ()
    retry: Retry | None = None
    has_break_handler = False
    """True if a Make Break handler stores the failed run for a retry."""
    has_error_handler = False
    is_in_error_handler = False
    """True if the step runs only after another step fails."""
    continues_on_error = False
    """True if execution continues on the regular output after an error."""
    error_suppression: str | None = None
    """A message fragment that describes how the step suppresses errors, or None."""
    possible_error_reporters: Sequence[Step] = ()
    """The steps of unknown effect in the error handler, which may report the error."""
    ignores_status = False
    is_tool = False
    is_conditional = False
    """True if the step is a condition node or has a filter."""
    condition: object = None
    reads_deduplication_state = False
    """True if the step reads state that identifies previously processed items."""
    sends_response = False
    response_mode: Literal["immediate", "last_node", "response_node"] = "immediate"
    is_unauthenticated = False
    guard: Guard | None = None
    default_limit: float | None = None
    """The record limit of a list operation, if it is left at its default."""
    is_limit_unknown = False
    broken_references: Sequence[str] = ()

    def __init__(
        self, name: str, kind: str, action: Action, config: JsonObject, json_path: JsonPath
    ) -> None:
        self.name = name
        self.kind = kind
        self.action = action
        self.effect = action.effect
        self.config = config
        self.json_path = json_path
        self.successors: list[Step] = []
        self.predecessors: list[Step] = []

    def is_possible_lookup(self, create_action: Action) -> bool:
        """Return whether this step could read the record that `create_action` creates."""
        action = self.action
        if self.effect != "read" or self.trigger or action.system != create_action.system:
            return False
        # A get of another record type is not a lookup, but a search may match any type.
        is_other_record_type = (
            action.record_type
            and create_action.record_type
            and action.record_type != create_action.record_type
        )
        return action.verb in ("search", "query", "find") or not (
            action.is_crm and is_other_record_type
        )

    def add_successor(self, successor: Step) -> None:
        self.successors.append(successor)
        successor.predecessors.append(self)

    def add_tool(self, tool: Step) -> None:
        """Add edges in both directions, because `tool` returns its result to this agent."""
        tool.is_tool = True
        self.add_successor(tool)
        tool.add_successor(self)


class StoredData(NamedTuple):
    """Pinned, static or sample data that the editor saved in the export."""

    subject: str
    container: str
    data: object
    json_path: JsonPath


class DanglingConnection(NamedTuple):
    """A connection whose source or target node does not exist."""

    subject: str
    missing_name: str
    json_path: JsonPath
    target_step: Step | None = None
    """The connection's target, if the source is the missing node."""


@dataclass(slots=True, eq=False)
class Workflow:
    platform: Literal["n8n", "Make"]
    name: str
    json_path: JsonPath
    json_bytes: bytes
    """The workflow as compact JSON, for regex searches over the whole export."""
    extract_payload: Callable[[Step], Payload]
    steps: list[Step] = field(default_factory=list)
    inactive_steps: list[Step] = field(default_factory=list)
    """Notes and disabled, detached or draft-only steps. They can contain secrets."""
    settings: JsonObject = field(default_factory=lambda: {"active": None})
    """The settings that the report prints. A value is None if the export omits it."""
    notes: list[str] = field(default_factory=list)
    stored_data: list[StoredData] = field(default_factory=list)
    dangling_connections: list[DanglingConnection] = field(default_factory=list)
    run_order: list[tuple[Step, Step]] = field(default_factory=list)
    """Pairs of branch start steps. The first branch completes before the second starts."""
    tokens: dict[str, str] = field(default_factory=dict)
    """Each token of a recognized format in `json_bytes`, mapped to its label."""
    secrets: SecretIndex = field(default_factory=dict)
    has_connections: bool = True
    secrets_stripped: bool = False
    settings_path: JsonPath | None = None
    discards_failures: bool = False
    stores_failed_runs: bool = False
    alerts_on_failure: bool = False
    allows_concurrent_runs: bool | None = True
    writes: list[Step] = field(default_factory=list)
    triggers: list[Step] = field(default_factory=list)
    unknown_effect_steps: list[Step] = field(default_factory=list)
    steps_without_parameters: list[Step] = field(default_factory=list)

    def add_step(self, step: Step) -> None:
        """Append `step` to `steps` and to the per-category lists that the rules iterate."""
        self.steps.append(step)
        if step.effect in WRITE_EFFECTS:
            self.writes.append(step)
        elif step.effect == "unknown":
            self.unknown_effect_steps.append(step)
        if step.trigger:
            self.triggers.append(step)
        if not step.has_parameters:
            self.steps_without_parameters.append(step)

    def clear_edges(self) -> None:
        """Remove reference cycles, so that the graph is freed without garbage collection."""
        for step in self.steps:
            step.successors.clear()
            step.predecessors.clear()


def find_upstream(
    targets: Iterable[Step], can_traverse: Callable[[Step], bool] | None = None
) -> dict[Step, Step]:
    """Map each step with a path to one of `targets` to the nearest such target.

    One breadth-first search covers all steps in linear time. `can_traverse` selects the steps that
    a path may pass through.
    """
    return _traverse_graph(targets, can_traverse, is_forward=False)


def find_downstream(
    sources: Iterable[Step], can_traverse: Callable[[Step], bool] | None = None
) -> dict[Step, Step]:
    """Map each step reachable from one of `sources` to the nearest such source."""
    return _traverse_graph(sources, can_traverse, is_forward=True)


def _traverse_graph(
    origins: Iterable[Step], can_traverse: Callable[[Step], bool] | None, *, is_forward: bool
) -> dict[Step, Step]:
    origin_by_step: dict[Step, Step] = {}
    queue = [(origin, origin) for origin in origins]
    for step, origin in queue:
        for neighbour in step.successors if is_forward else step.predecessors:
            if neighbour not in origin_by_step:
                origin_by_step[neighbour] = origin
                if can_traverse is None or can_traverse(neighbour):
                    queue.append((neighbour, origin))
    return origin_by_step
