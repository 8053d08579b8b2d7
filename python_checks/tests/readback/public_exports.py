"""Public exports as destinations, each compared with an expected state with injected faults."""

import csv
from decimal import Decimal

from readback.scenario import Scenario

EXPORT_NAMES = ("dataloader_success", "fivetran_hubspot_deal_data", "salesforce_ids")


def read_csv_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def create_opportunity_scenario(records):
    expected = [
        {
            "Oracle_Id__c": record["ORACLE_ID__C"],
            "AccountId": record["ACCOUNTID"][:15],
            "Name": record["NAME"],
            "Amount": record["AMOUNT"] and f"{Decimal(record['AMOUNT']):,.2f}",
            "CloseDate": record["CLOSEDATE"],
            "IsWon": "Y" if record["ISWON"] == "true" else "N",
            "CreatedDate": record["CREATEDDATE"][:19].replace("T", " "),
        }
        for record in records
    ]
    expected[0]["Amount"] = "5000"
    expected[1]["CloseDate"] = "2005-11-10"
    expected[2]["Oracle_Id__c"] = "012342"
    expected[3]["IsWon"] = "Y"
    expected[4]["Oracle_Id__c"] = "99999"
    expected[8]["Amount"] = "0"
    type_names = ("id", "string", "currency", "date", "boolean", "datetime")
    return Scenario(
        tables={"expected": expected, "destination": records},
        options={"key": "Oracle_Id__c", "dest_id": "Id"},
        fields={
            name: {"type": type_name}
            for name, type_name in zip([*expected[0]][1:], type_names, strict=True)
        },
        flow={"membership_contract": "current"},
        expected_findings=[
            "FAIL VALUE_MISMATCH 12340 Amount factor_100",
            "FAIL VALUE_MISMATCH 12341 CloseDate off_by_one_day",
            "FAIL KEY_MANGLED 012342",
            "FAIL VALUE_MISMATCH 12343 IsWon",
            "FAIL MISSING 99999",
            "FAIL UNEXPECTED 12344",
            "FAIL VALUE_MISSING 12349 Amount",
        ],
        unchecked=["R6", "R7", "R10"],
    )


def create_deal_scenario(records, merges):
    expected = [
        {
            "deal_id": record["deal_id"],
            "dealname": record["property_dealname"],
            "amount": "",
            "createdate": record["property_createdate"].replace(" ", "T") + ".000Z",
        }
        for record in records
    ]
    expected[0]["dealname"] = expected[0]["dealname"].upper()
    expected[1]["createdate"] = "2019-10-07T20:36:05-04:00"
    expected[2]["amount"] = "1200"
    expected[3]["dealname"] = ""
    expected.append(expected[4])
    return Scenario(
        tables={"expected": expected, "destination": records, "merges": merges},
        options={"key": "deal_id", "dest_id": "deal_id"},
        fields={
            "dealname": {"blank_policy": "clear"},
            "amount": {"type": "number"},
            "createdate": {"type": "datetime"},
        },
        expected_findings=[
            "FAIL VALUE_MISMATCH 1244495215 dealname letter_case",
            "FAIL VALUE_MISMATCH 1075671446 createdate time_zone",
            "FAIL VALUE_MISSING 1077598754 amount",
            "FAIL NOT_CLEARED 1077836456 dealname",
            "FAIL SOURCE_KEY_DUPLICATE 1077659220",
        ],
        unchecked=["R6", "R7", "R10"],
    )


def create_salesforce_id_scenario(id_pairs):
    return Scenario(
        tables={
            "expected": id_pairs,
            "destination": id_pairs,
        },
        options={"key": "id15", "dest_key": "id18", "fields": "id18"},
        expected_findings=["WARN MIXED_SF_ID id15"],
        unchecked=["R6", "R7", "R10"],
        counts={"expected_equal": len(id_pairs)},
    )


def load_export_scenarios(exports_directory):
    """Return the scenarios, keyed by the stem of the destination's file."""
    return {
        "dataloader_success": create_opportunity_scenario(
            read_csv_rows(exports_directory / "dataloader_success.csv")
        ),
        "fivetran_hubspot_deal_data": create_deal_scenario(
            read_csv_rows(exports_directory / "fivetran_hubspot_deal_data.csv"),
            read_csv_rows(exports_directory / "fivetran_hubspot_merged_deal_data.csv"),
        ),
        "salesforce_ids": create_salesforce_id_scenario(
            read_csv_rows(exports_directory / "salesforce_ids.csv")
        ),
    }
