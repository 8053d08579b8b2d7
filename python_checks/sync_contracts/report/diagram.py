"""Lays out systems and flows in three columns: sources, flows and destinations."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from sync_contracts.common.outcome import STATUSES
from sync_contracts.report.last_run import Row

ROW_HEIGHT = 38
MAX_UNGROUPED_FLOWS = 30
"""Above this many flows, those with the same source, destination and status share one arrow."""


@dataclass(frozen=True)
class Arrow:
    label: str
    status: str
    flow_id: str | None
    y: float
    source_y: float
    destination_y: float


@dataclass(frozen=True)
class Diagram:
    sources: dict[str, float]
    arrows: list[Arrow]
    destinations: dict[str, float]
    height: float


def compute_layout(flows: Sequence[Row]) -> Diagram:
    flow_groups: defaultdict[tuple[str, str, int, str], list[Row]] = defaultdict(list)
    for flow in flows:
        if flow["in_inventory"]:
            distinct_id = flow["flow_id"] if len(flows) <= MAX_UNGROUPED_FLOWS else ""
            endpoints = (flow["destination_system"] or "?", flow["source_system"] or "?")
            flow_groups[*endpoints, STATUSES.index(flow["status"]), distinct_id].append(flow)
    y_by_group = {key: (index + 0.5) * ROW_HEIGHT for index, key in enumerate(sorted(flow_groups))}
    height = len(y_by_group) * ROW_HEIGHT
    destinations = _position_systems([(key[0], y) for key, y in y_by_group.items()], height)
    sources = _position_systems([(key[1], y) for key, y in y_by_group.items()], height)
    arrows = []
    for key, y in y_by_group.items():
        first_flow, *other_flows = flow_groups[key]
        flow_id = None if other_flows else first_flow["flow_id"]
        label = flow_id or f"{len(other_flows) + 1} flows"
        arrows.append(
            Arrow(label, first_flow["status"], flow_id, y, sources[key[1]], destinations[key[0]])
        )
    return Diagram(sources, arrows, destinations, height)


def _position_systems(endpoints: Sequence[tuple[str, float]], height: float) -> dict[str, float]:
    """Return each system's y coordinate: the mean of its flows' y, shifted to avoid overlap."""
    flow_positions: defaultdict[str, list[float]] = defaultdict(list)
    for system, y in endpoints:
        flow_positions[system].append(y)
    system_positions: dict[str, float] = {}
    min_y = ROW_HEIGHT / 2
    for system in sorted(flow_positions, key=lambda name: fmean(flow_positions[name])):
        max_y = height - (len(flow_positions) - len(system_positions) - 0.5) * ROW_HEIGHT
        system_positions[system] = min(max(fmean(flow_positions[system]), min_y), max_y)
        min_y = system_positions[system] + ROW_HEIGHT
    return system_positions
