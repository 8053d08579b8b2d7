"""Builders for contract rows. The default values violate no rule, and tests override them."""

from datetime import date

from harness import write_csv
from sync_contracts.project.scaffold.seeds import read_column_reference

REFERENCE = {(row["file"], row["column_name"]): row for row in read_column_reference()}

CASES = REFERENCE["test_plan", "case"]["allowed_values"].split("|")

FLOW = {
    "source_system": "stripe",
    "source_object": "customer",
    "destination_system": "hubspot",
    "trigger": "schedule",
    "inbound_webhook": "no",
    "method": "ipaas",
    "method_rationale": "No connector reads subscriptions.",
    "tier": "2",
    "decision": "Who gets a renewal call",
    "business_owner": "Finance",
    "technical_owner": "Revenue operations",
    "on_call": "revops-rota",
    "freshness_target_minutes": "60",
    "volume_records_per_day": "1000",
    "peak_per_minute": "50",
    "batch_size": "1",
    "match_key": "billing_id",
    "match_key_kind": "source_id",
    "destination_unique": "yes",
    "creates_records": "no",
    "side_effect": "none",
    "removal_policy": "none",
    "membership_contract": "add_only",
    "retry_layers": "worker:3",
    "retry_after_unit": "seconds",
    "sender_timeout_seconds": "10",
    "ack_p99_seconds": "0.5",
    "ledger_retention_days": "30",
    "max_replay_window_days": "7",
    "exception_queue": "yes",
    "alert_oldest_age_minutes": "5",
    "reconciliation_cadence": "daily",
    "credential_owner": "service",
    # A dated HubSpot version of the current year is always over 180 days from its end.
    "api_version": f"{date.today().year}-09",
    "runbook": "docs/runbook.md",
    "tool": "n8n",
}

FIELD = {
    "destination_system": "hubspot",
    "destination_field": "plan",
    "owner": "stripe",
    "writer": "this_flow",
    "direction": "one_way",
    "conflict_rule": "none",
    "blank_policy": "preserve",
    "type": "string",
    "decision_driving": "no",
    "pii": "no",
}


def get_header(file):
    return [column for name, column in REFERENCE if name == file]


def make_flow_row(name, /, **cells):
    """Return an inventory row. `name` is also the object, so that flows share no field or key."""
    return {"flow_id": name, "destination_object": name} | FLOW | cells


def make_field_row(name, /, **cells):
    return {"flow_id": name, "destination_object": name} | FIELD | cells


def make_plan_row(name, default_case, /, **cells):
    passing_cells = {"environment": "sandbox", "status": "pass", "evidence": "run 12"}
    ids = {"test_id": f"{name}-{default_case}", "flow_id": name, "case": default_case}
    return ids | passing_cells | cells


def write_contracts(directory, **files):
    """Write each of `files` as a CSV in `directory`, and return the paths by name."""
    return {
        name: write_csv(directory / f"{name}.csv", rows, get_header(name))
        for name, rows in files.items()
    }
