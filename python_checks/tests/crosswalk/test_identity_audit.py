"""XW01 and XW02 compare a crosswalk with the identity map, without a destination export."""

from runner_project import prefer_runner
from sample_rows import build_field, build_flow

FLOW = build_flow("billing", source_object="customer", destination_object="companies")


def build_record(system, source_id, **cells):
    return {"source_system": system, "source_id": source_id} | cells


def build_external_id(external_id):
    return {"external_id_type": "customer", "external_id": external_id}


RECORDS = [
    *(
        build_record("billing", f"cus_{name}", **build_external_id(name))
        for name in ("agreed", "forked", "twice")
    ),
    *(
        build_record("billing", f"cus_{name}")
        for name in ("alone", "moved", "deleted", "sandboxed")
    ),
    build_record("hubspot", "101", **build_external_id("agreed")),
    build_record("hubspot", "102", **build_external_id("forked")),
    build_record("hubspot", "103"),
    build_record("hubspot", "104"),
    build_record("hubspot", "105", merged_into="106"),
    build_record("hubspot", "106"),
    build_record("hubspot", "107", is_deleted="true"),
    build_record("hubspot", "108", is_deleted="true", environment="sandbox"),
    build_record("hubspot", "109", **build_external_id("twice")),
    build_record("hubspot", "110"),
]
MATCHES = [
    *(("agreed", "101"), ("forked", "103"), ("alone", "104"), ("moved", "105"), ("deleted", "107")),
    *(("sandboxed", "108"), ("twice", "109"), ("twice", "110")),
]


def test_identity_map_reports_incorrect_crosswalk_links(create_project, engine):
    project = prefer_runner(create_project(engine))
    project.load_input("flow_inventory", [FLOW])
    project.load_input("field_map", [build_field(FLOW, "account_id")])
    link_defaults = {"destination_system": "hubspot", "entity": "company", "status": "matched"}
    project.load_input(
        "crosswalk",
        [
            build_record("billing", f"cus_{name}", destination_id=record_id, **link_defaults)
            for name, record_id in MATCHES
        ],
    )
    project.load_table("records", RECORDS)
    project.vars.update(
        sync_contracts_identity_anchors=["billing", "hubspot"],
        sync_contracts_identity_sources=[{"records": "raw.records"}],
        sync_contracts_parts=["sync_crosswalk_results", "sync_crosswalk_identity_results"],
    )
    project.build("+sync_findings")

    findings = [row for row in project.read_findings() if row["rule_id"] in ("XW01", "XW02")]
    assert sorted(
        (row["rule_id"], row["subject"], row["cause"], row["actual"]) for row in findings
    ) == [
        ("XW01", "cus_forked", "identity_disagrees", "103, 102"),
        ("XW01", "cus_twice", "one_source_many_records", "109, 110"),
        ("XW02", "cus_deleted", "deleted", None),
        ("XW02", "cus_moved", "merged", "106"),
    ]
