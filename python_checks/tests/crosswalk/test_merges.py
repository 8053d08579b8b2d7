"""Each vendor's list of merges moves the crosswalk to the survivor."""

from billing_project import CROSSWALK_COLUMNS
from runner_project import prefer_runner
from sample_rows import build_field, build_flow
from sync_contracts.files import read_rows

PIPEDRIVE_MERGES = [
    {"entity_id": "11", "merged_to_id": "12"},
    {"entity_id": "14", "merged_from_id": "13"},
    {"entity_id": "15"},
]


def test_merge_table_moves_each_link_to_the_survivor(create_project, shared_data):
    deals, contacts = (
        read_rows(shared_data / "exports" / f"fivetran_hubspot_{name}_data.csv")
        for name in ("merged_deal", "contact_merge_audit")
    )
    merge_tables = {
        "deals": (deals, {row["merged_deal_id"]: row["deal_id"] for row in deals}),
        "contacts": (contacts, {row["vid_to_merge"]: row["canonical_vid"] for row in contacts}),
        "persons": (PIPEDRIVE_MERGES, {"11": "12", "13": "14"}),
    }
    project = prefer_runner(create_project())
    project.load_input("flow_inventory", [build_flow(name) for name in merge_tables])
    project.load_input(
        "field_map", [build_field(build_flow(name), "account_id") for name in merge_tables]
    )
    user_links, expected_links = [], set()
    for name, (rows, survivors) in merge_tables.items():
        project.load_table(f"{name}_merges", rows)
        # Fivetran keeps merged records in its table without a deletion flag.
        records = [{"id": n, "account_id": f"k{n}"} for n in {*survivors, *survivors.values()}]
        project.load_table(f"{name}_destination", records)
        project.write_model(
            name,
            f"""{{{{ sync_contracts.readback(
                '{name}', source('raw', '{name}_destination'),
                source('raw', '{name}_destination'), 'account_id',
                dest_id='id', merges=source('raw', '{name}_merges'),
            ) }}}}""",
        )
        for merged_id, survivor_id in survivors.items():
            cells = ["billing", f"k{merged_id}", "hubspot", merged_id, "matched", name]
            user_links.append(dict(zip(CROSSWALK_COLUMNS, cells, strict=False)))
            while survivor_id in survivors:
                survivor_id = survivors[survivor_id]
            expected_links.add((name, f"k{merged_id}", survivor_id))
    project.load_input("crosswalk", user_links)
    project.vars["sync_contracts_readbacks"] = list(merge_tables)
    project.build("+sync_crosswalk")

    crosswalk_query = (
        "select entity, source_id, destination_id from sync_crosswalk where status = 'merged'"
    )
    findings_query = """select flow_id, subject, actual from sync_readback_results
        where rule_id = 'XW02' and row_type = 'finding'"""
    for query in (crosswalk_query, findings_query):
        assert {tuple(row.values()) for row in project.query(query)} == expected_links
    assert len(expected_links) > 10
