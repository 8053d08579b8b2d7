"""Valid inventory and field map rows, and timestamps relative to the start of the tests."""

import csv
from datetime import UTC, datetime, timedelta

from harness import ROOT

NOW = datetime.now(UTC).replace(microsecond=0, tzinfo=None)


def _read_example_row(seed_name):
    with (ROOT / "seeds" / f"{seed_name}.csv").open(encoding="utf-8") as file:
        return next(csv.DictReader(file))


def build_flow(flow_id, **overrides):
    """Return a tier 1 HubSpot flow that creates records and has no removal policy."""
    defaults = {
        "flow_id": flow_id,
        "source_system": "billing",
        "source_object": flow_id,
        "destination_object": flow_id,
        "match_key": "account_id",
        "removal_policy": "none",
        "membership_contract": "add_only",
        "freshness_target_minutes": "60",
        "alert_oldest_age_minutes": "60",
    }
    return _read_example_row("flow_inventory") | defaults | overrides


def build_field(flow, name, **overrides):
    defaults = {
        key: flow[key] for key in ("flow_id", "destination_system", "destination_object")
    } | {
        "destination_field": name,
        "owner": "billing",
        "writer": "this_flow",
        "direction": "one_way",
        "conflict_rule": "none",
        "blank_policy": "preserve",
        "type": "string",
        "decision_driving": "no",
        "pii": "no",
    }
    return dict.fromkeys(_read_example_row("field_map")) | defaults | overrides


def format_time_ago(**age):
    return f"{(NOW - timedelta(**age)).isoformat()}Z"
