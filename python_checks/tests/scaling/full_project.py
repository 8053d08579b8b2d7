"""A Postgres project with every feature enabled, and row counts from its executed query plans."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from contracts import get_header, make_field_row, make_flow_row

READBACK_ARGUMENTS = (
    "source('raw', 'expected'), source('raw', 'company'), 'billing_id', dest_id='id'"
)
MODELS = {
    "company_readback": (
        f"readback('billing', {READBACK_ARGUMENTS}, baseline=source('raw', 'baseline'))"
    ),
    "company_plan": f"write_plan('billing', {READBACK_ARGUMENTS})",
}
INPUTS = ("crosswalk", "waivers", "sync_field_history", "sync_run_log", "identity_decisions")
MAX_ROWS_PER_RECORD = 20
INTERNAL_VIEW_PREFIXES = ("int_", "stg_")
NAME_SQL = "initcap(translate(left(md5({0}::text), 9), '0123456789', 'aeioulmnrs'))"

# `i` is the record's index, `run` is 0 or 1, and `total` is the record count. Each fault affects a
# fixed share of the records, so every table and every list of findings grows with `total`.
TABLES = {
    "expected": """
        select 'cus_' || i as billing_id, i as seats, 'plan ' || i % 7 as plan from indexes""",
    "baseline": """
        select 9000000 + i as id, 'cus_' || i as billing_id, i as seats, 'plan ' || i % 7 as plan,
            'owner ' || i % 9 as sales_owner
        from indexes""",
    "company": """
        select 9000000 + i as id, 'cus_' || i as billing_id,
            i + (i % 10 = 0 or i % 20 = 1 + run)::int as seats, 'plan ' || i % 7 as plan,
            'owner ' || i % 9 + (i % 100 = 3)::int as sales_owner, i % 100 = 4 + run as archived
        from indexes where i % 100 != 7""",
    "crosswalk": """
        select 'stripe' as source_system, 'cus_' || i as source_id, 'hubspot' as destination_system,
            (9000000 + i + (i % 100 = 8)::int)::text as destination_id, 'company' as entity,
            'matched' as status, '2026-01-01' as last_verified
        from indexes""",
    "waivers": """
        select 'R4' as rule_id, 'billing' as flow_id, 'cus_' || i as subject, 'Known' as reason,
            'Finance' as approver, '2999-01-01' as expires_on
        from indexes where i % 10 = 0 or i % 500 = 9""",
    "sync_field_history": """
        select 'hubspot' as destination_system, 'company' as object,
            (9000000 + i / 4)::text as record_id, 'seats' as field, (i % 2)::text as value,
            now() - (9 - i % 4) * interval '1 day' as changed_at,
            case when i % 2 = 1 and i % 400 < 4 then 'CRM_UI' else 'INTEGRATION' end as source_type,
            '1' as source_id
        from indexes""",
    "sync_run_log": """
        select 'billing' as flow_id, 'success' as status, started_at,
            started_at as source_through_at, started_at as finished_at, started_at as accepted_at
        from (select now() - i * interval '1 minute' as started_at from indexes) as runs
        limit (select max(total) / 10 from indexes)""",
    "hubspot_company": f"""
        select 9000000 + i as id, {NAME_SQL.format("i")} || ' Works' as property_name,
            md5(i::text) || '.example' as property_domain,
            'Town ' || (i + (i % 100 = 0)::int * run) % 500 as property_city,
            'cus_' || i as property_billing_id,
            case when i % 100 = 12 then (9000001 + i)::text end as property_hs_merged_object_ids,
            i % 100 = 4 + run as _fivetran_deleted,
            timestamp '2026-01-01' + run * interval '1 day' as _fivetran_synced
        from indexes where i <= total * 0.4""",
    "hubspot_contact": f"""
        select i as id, {NAME_SQL.format("(-i)")} as property_lastname, 'Ada' as property_firstname,
            'ada' || i - (i % 50 = 0)::int || '@' || md5(i::text) || '.example' as property_email
        from indexes where i <= total * 0.2""",
    "hubspot_contact_company": """
        select i as contact_id, 9000000 + i as company_id, 1 as type_id
        from indexes where i <= total * 0.2 and i % 4 > 0""",
    "hubspot_contact_property_history": """
        select i as contact_id, 'lifecyclestage' as name, 'lead' as value,
            timestamp '2026-01-01' as timestamp
        from indexes where i <= total * 0.1""",
    "hubspot_campaign": "select i as id, 'Campaign ' || i as name from indexes where i <= 10",
    "hubspot_campaign_member": """
        select 1 + i % 10 as campaign_id, i as contact_id from indexes where i <= total * 0.1""",
    "customers": f"""
        select 'stripe' as source_system, 'cus_' || i as source_id, 'stripe' as external_id_type,
            case when i % 10 != 6 then 'cus_' || i end as external_id,
            {NAME_SQL.format("i")} || ' Works Ltd' as name, md5(i::text) || '.example' as domain
        from indexes where i <= total * 0.4 and (run = 0 or i % 100 != 9)""",
    "identity_decisions": """
        select 'hubspot' as left_system, (9000000 + i)::text as left_id,
            case when i % 100 != 66 then 'stripe' end as right_system,
            case when i % 100 != 66 then 'cus_' || i end as right_id,
            case i % 100 when 6 then 'accept' when 66 then 'erase' else 'reject' end as decision,
            'revops' as decided_by, '2026-02-01' as decided_at
        from indexes
        where i <= total * 0.4 and (i % 100 = 6 or (run = 1 and i % 100 in (16, 66)))""",
}


def configure_project(project):
    company = {"destination_object": "company"}
    flow = make_flow_row("billing", **company, creates_records="yes")
    fields = [
        make_field_row("billing", **company),
        make_field_row("billing", **company, destination_field="seats", type="integer"),
    ]
    writer = {"source_type": "INTEGRATION", "source_id": "1", "flow_id": "billing", "owner": None}
    project.load_input("flow_inventory", [flow], get_header("flow_inventory"))
    project.load_input("field_map", fields, get_header("field_map"))
    project.load_input("writers", [writer])
    for name in TABLES:
        project.load_table(name, [], ["placeholder"])
    for name, call in MODELS.items():
        project.write_model(name, f"{{{{ sync_contracts.{call} }}}}")
    hubspot = {
        name.removeprefix("hubspot_"): f"raw.{name}" for name in TABLES if "hubspot_" in name
    }
    external_ids = {"company": {"stripe": "property_billing_id"}}
    project.vars["sync_contracts_inputs"] |= {name: f"raw.{name}" for name in INPUTS}
    project.vars.update(
        sync_contracts_readbacks=["company_readback"],
        sync_contracts_write_plans=["company_plan"],
        sync_contracts_identity_anchors=["hubspot"],
        sync_contracts_identity_complete=["stripe"],
        sync_contracts_identity_sources=[
            {"adapter": "hubspot", "external_ids": external_ids, **hubspot},
            {"records": "raw.customers"},
        ],
    )


def load_tables(project, record_count, run_index):
    indexes = (
        f"select i, {run_index} as run, {record_count} as total "
        f"from generate_series(1, {record_count}) as i"
    )
    for name, sql in TABLES.items():
        project.query(
            f"drop table {name} cascade; "
            f"create table {name} as with indexes as ({indexes}) {sql}; analyze {name}"
        )


def enable_plan_log(project):
    """Make the server log the executed plan of each statement of later connections."""
    for name, value in {
        "session_preload_libraries": "auto_explain",
        "auto_explain.log_min_duration": "0",
        "auto_explain.log_analyze": "on",
        "auto_explain.log_timing": "off",
        "auto_explain.log_format": "json",
        "max_parallel_workers_per_gather": "0",
    }.items():
        project.query(f"alter role postgres set {name} = '{value}'")


@dataclass(frozen=True)
class Statement:
    node_name: str
    """The dbt model or test that ran it, or the name in a leading `"node_id"` comment."""
    plan: dict


def read_statements(project):
    """Return the statements that were logged since the last call."""
    path = Path(project.warehouse.server["host"], "log")
    text = path.read_text(encoding="utf-8")
    path.write_text("", encoding="utf-8")
    statements = []
    for entry in re.findall(r" plan:\n(\t\{\n.*?\n\t\})\n", text, re.DOTALL):
        log_entry = json.loads(entry)
        if node_id := re.search(r'"node_id": "\w+\.\w+\.(\w+)', log_entry["Query Text"]):
            statements.append(Statement(node_id[1], log_entry["Plan"]))
    return statements


def walk_plan(plan):
    yield plan
    for child in plan.get("Plans", ()):
        yield from walk_plan(child)


def count_node_rows(node):
    """Return the rows that a plan node produced or discarded, over all of its loops."""
    keys = ("Actual Rows", "Rows Removed by Filter", "Rows Removed by Join Filter")
    return node["Actual Loops"] * sum(node.get(key, 0) for key in keys)


def count_processed_rows(statements):
    """Return the total over all plan nodes by model. Unlike a timing, it is deterministic."""
    totals = Counter()
    for statement in statements:
        totals[statement.node_name] += sum(map(count_node_rows, walk_plan(statement.plan)))
    return totals


def count_rows_per_loop(plan):
    """Return the rows that one execution of a subtree processes. An InitPlan runs only once."""
    children = (c for c in plan.get("Plans", ()) if c["Parent Relationship"] != "InitPlan")
    node_rows = count_node_rows(plan) / max(plan["Actual Loops"], 1)
    return max([node_rows, *map(count_rows_per_loop, children)])


def find_quadratic_nodes(plan, record_count):
    """Yield the type of each node that is quadratic, or would be under another row estimate.

    The planner may swap the sides of a nested loop, and hashes a subplan only if it estimates that
    it fits in work_mem. So both count even where this execution was linear.
    """
    row_limit = record_count / 20
    for node in walk_plan(plan):
        children = node.get("Plans", ())
        join_inputs = [
            child for child in children if child["Parent Relationship"] in ("Outer", "Inner")
        ]
        if (
            node["Node Type"] == "Nested Loop"
            and min(map(count_rows_per_loop, join_inputs)) > row_limit
        ):
            yield "Nested Loop"
        if node.get("Parent Relationship") == "SubPlan" and count_rows_per_loop(node) > row_limit:
            yield "SubPlan"
        if count_node_rows(node) > MAX_ROWS_PER_RECORD * record_count:
            yield "Row count"


def read_public_views(project):
    """Run each view as a user would: outside dbt, so with the planner's default settings."""
    view_query = f"select viewname from pg_views where schemaname = '{project.warehouse.schema}'"
    for name in (row["viewname"] for row in project.query(view_query)):
        if not name.startswith(INTERNAL_VIEW_PREFIXES):
            project.query(f'/* "node_id": "view.host.{name}" */ explain analyze table {name}')


def count_injected_mismatches(record_count):
    """Return the number of R4 findings of the second run."""
    return sum(i % 10 == 0 or i % 20 == 2 for i in range(1, record_count + 1))
