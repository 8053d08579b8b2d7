"""The same HubSpot and Salesforce records, in the table layout of each loader."""

import json
import re

LOADERS = ("fivetran", "airbyte", "airbyte_raw", "stitch", "meltano", "dlt")
APPENDING_LOADERS = ("airbyte", "airbyte_raw", "stitch", "meltano")

# Maps each record ID to its versions, in load order. `{n}` is the loader's number, so no two
# loaders share an ID. `day` is the day of the version's CRM modification timestamp.
RECORDS = {
    ("salesforce", "account"): {
        "001Ft00000000{n}1IAA": [
            {"day": 1, "Name": "Former Name", "Stripe_Id__c": "cus_old{n}"},
            {"day": 2, "Name": "Wrenfield", "BillingCity": "Leeds", "Stripe_Id__c": "cus_new{n}"},
        ],
        "001Ft00000000{n}2IAA": [
            {"day": 1, "Name": "Duplicate"},
            {"day": 2, "MasterRecordId": "001Ft00000000{n}1IAA", "deleted": True},
        ],
        "001Ft00000000{n}3IAA": [{"day": 1, "Name": "Closed"}, {"deleted": True}],
        "001Ft00000000{n}4IAA": [{"day": 1, "deleted": True}, {"day": 2, "Name": "Undeleted"}],
    },
    ("salesforce", "lead"): {
        "00QFt00000000{n}1MAA": [
            {"day": 1, "LastName": "Brandvold"},
            {"day": 2, "LastName": "Brandvold", "ConvertedContactId": "003Ft00000000{n}1IAA"},
        ],
    },
    ("salesforce", "contact"): {
        "003Ft00000000{n}1IAA": [{"day": 1, "AccountId": "001Ft00000000{n}1IAA"}],
    },
    ("hubspot", "company"): {
        "{n}01": [{"day": 1, "name": "Oxbow"}],
        "{n}02": [
            {"day": 1, "name": "Wrenfield"},
            {"day": 2, "zip": "LS0"},
            {
                "day": 2,
                "zip": "LS1",
                "salesforceaccountid": "001Ft00000000{n}1IAA",
                "hs_merged_object_ids": "{n}01",
            },
        ],
        "{n}03": [{"day": 1, "name": "Gone"}, {"day": 1, "name": "Gone", "deleted": True}],
    },
    ("hubspot", "contact"): {
        "{n}51": [
            {
                "day": 1,
                "lastname": "Aalto",
                "associatedcompanyid": "{n}02",
                "hs_calculated_merged_vids": "{n}52:1570549857000",
            }
        ],
        "{n}52": [{"day": 1, "firstname": "Sunniva"}],
    },
}


def convert_to_snake_case(name):
    return re.sub("_+", "_", re.sub("(?<=[a-z])(?=[A-Z])", "_", name)).lower()


def render_fields(loader, crm, kind, record_id, fields):
    if crm == "salesforce":
        rename = convert_to_snake_case if loader in ("fivetran", "dlt") else str
        return {rename(name): value for name, value in {"Id": record_id, **fields}.items()}
    if loader in ("airbyte_raw", "meltano"):
        return {"id": record_id, "properties": json.dumps(fields)}
    pattern, id_column = {
        "fivetran": ("property_{}", "id"),
        "airbyte": ("properties_{}", "id"),
        "stitch": ("property_{}__value", "vid" if kind == "contact" else "companyid"),
        "dlt": ("{}", "id"),
    }[loader]
    return {id_column: record_id} | {pattern.format(name): value for name, value in fields.items()}


def render_markers(loader, crm, index, is_last, is_deleted):
    loaded_at = f"2026-02-0{index + 1}T00:00:00Z"
    deleted = {"IsDeleted" if crm == "salesforce" else "archived": str(is_deleted).lower()}
    singer = {"_sdc_batched_at": loaded_at, "_sdc_deleted_at": loaded_at if is_deleted else None}
    return {
        "fivetran": {"_fivetran_synced": loaded_at, "_fivetran_deleted": str(is_deleted).lower()},
        "airbyte": {"_airbyte_extracted_at": loaded_at, **deleted},
        "airbyte_raw": {"_airbyte_extracted_at": loaded_at, **deleted},
        "stitch": singer | {"_sdc_batched_at": "2026-02-01", "_sdc_sequence": str(10**index * 9)},
        "meltano": singer,
        "dlt": {"_dlt_valid_to": None if is_last else loaded_at, **deleted},
    }[loader]


def render_rows(loader, crm, kind):
    number = LOADERS.index(loader) + 1
    time_field = {"company": "hs_lastmodifieddate", "contact": "lastmodifieddate"}
    for record_id, versions in RECORDS[crm, kind].items():
        for index, version in enumerate(versions):
            is_last = index == len(versions) - 1
            if loader == "fivetran" and not is_last:
                continue
            fields = {n: v.format(n=number) for n, v in version.items() if isinstance(v, str)}
            if "day" in version:
                name = time_field[kind] if crm == "hubspot" else "SystemModstamp"
                fields[name] = f"2026-01-0{version['day']}T00:00:00Z"
            row = render_fields(loader, crm, kind, record_id.format(n=number), fields)
            row |= render_markers(loader, crm, index, is_last, version.get("deleted", False))
            if (loader, crm) == ("airbyte_raw", "salesforce"):
                loaded_at = row.pop("_airbyte_extracted_at")
                row = {"_airbyte_data": json.dumps(row), "_airbyte_extracted_at": loaded_at}
            yield row
            if loader in APPENDING_LOADERS and is_last:
                yield row  # a retried load


def load_tables(project):
    """Return the entries of sync_contracts_identity_sources, one system for each loader and CRM."""
    entries = {}
    for loader in LOADERS:
        for crm, kind in RECORDS:
            name, system = f"{loader}_{crm}_{kind}", f"{loader}_{crm}"
            project.load_table(name, list(render_rows(loader, crm, kind)))
            entry = entries.setdefault(system, {"adapter": crm, "source_system": system})
            entry[kind] = f"raw.{name}"
        entries[f"{loader}_salesforce"]["external_ids"] = {"account": {"stripe": "Stripe_Id__c"}}
    return list(entries.values())
