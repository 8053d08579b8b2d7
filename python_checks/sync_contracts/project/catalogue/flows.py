"""Groups the rows of `sync_catalogue` by flow."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

type Cells = dict[str, str]


@dataclass(frozen=True)
class Flow:
    flow_id: str
    fingerprint: str
    parts: defaultdict[str, defaultdict[str, Cells]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(dict))
    )

    @property
    def contract(self) -> Cells:
        return self.parts["flow"][""]


def read_flows(rows: Iterable[dict[str, Any]]) -> list[Flow]:
    flows: dict[str, Flow] = {}
    for row in sorted(
        rows, key=lambda row: (row["flow_id"], row["item"], row["name"], row["value"])
    ):
        if row["flow_id"] not in flows:
            flows[row["flow_id"]] = Flow(row["flow_id"], row["fingerprint"])
        flows[row["flow_id"]].parts[row["part"]][row["item"]][row["name"]] = row["value"]
    return list(flows.values())
