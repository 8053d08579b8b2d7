"""Salesforce and HubSpot tables in Fivetran's layout, over three runs."""

import csv
import io

ACCOUNT, MERGED_ACCOUNT = "001Ft0000000001IAA", "001Ft0000000002IAA"
CONTACT, LEAD, CAMPAIGN = "003Ft0000000001IAA", "00QFt0000000001MAA", "701Ft0000000001IAA"
TYPES = {"_fivetran_deleted": "boolean", "is_deleted": "boolean", "type_id": "bigint"}

_TABLES = {
    "salesforce": {
        "account": f"""
            id,name,website,billing_city,stripe_id_c,is_deleted,master_record_id,_fivetran_active,system_modstamp,runs
            {ACCOUNT},Former Name,,,,false,,false,2026-01-01T00:00:00.000Z,123
            {ACCOUNT},Wrenfield Looms,wrenfield.example,Leeds,cus_wren,false,,true,2026-01-01,123
            {MERGED_ACCOUNT},Twin,,,,false,,,2026-01-01T00:00:00.000Z,1
            {MERGED_ACCOUNT},Twin,,,,true,{ACCOUNT},,2026-01-02T00:00:00.000Z,23""",
        "contact": f"""
            id,first_name,last_name,account_id,runs
            {CONTACT},Ulla,Brandvold,,23
            003Ft0000000002IAA,Tomas,Ekdahl,{MERGED_ACCOUNT},123""",
        "lead": f"""
            id,name,converted_contact_id,converted_account_id,runs
            {LEAD},Ulla Brandvold,,,1
            {LEAD},Ulla Brandvold,{CONTACT},{ACCOUNT},23""",
        "lead_history": f"""
            lead_id,field,new_value,created_date,runs
            {LEAD},Status,Working,2026-01-05 00:00:00,123
            {LEAD},Owner,Someone,2026-01-06 00:00:00,123""",
        "campaign": f"id,name,runs\n{CAMPAIGN},Weaving day,123",
        "campaign_member": f"""
            campaign_id,lead_id,contact_id,has_responded,is_deleted,system_modstamp,runs
            {CAMPAIGN},{LEAD},,true,false,2026-01-01,123
            {CAMPAIGN},{LEAD},,false,true,2026-01-02,123
            {CAMPAIGN},,{CONTACT},false,false,2026-01-01,23
            {CAMPAIGN},,,false,false,2026-01-01,123""",
    },
    "hubspot": {
        "company": f"""
            id,property_name,property_zip,property_salesforceaccountid,property_hs_merged_object_ids,_fivetran_deleted,property_hs_lastmodifieddate,runs
            301,Oxbow,,,,false,2026-01-01 00:00:00,123
            302,Oxbow,,,,false,2026-01-01 00:00:00,1
            303,Wrenfield,LS1,{ACCOUNT[:15]},,false,2026-01-01 00:00:00,1
            303,Wrenfield,LS1,{ACCOUNT[:15]},302;301,false,2026-01-02 00:00:00,23
            304,Gone,,,,true,2026-01-01 00:00:00,123""",
        "contact": """
            id,property_firstname,property_lastname,property_hs_calculated_merged_vids,_fivetran_synced,runs
            501,Sunniva,Aalto,502:1570549857000;503:1570549857000,2026-01-01 00:00:00,123
            502,Sunniva,,,2026-01-01 00:00:00,123
            504,Emeric,Dufresne,,2026-01-01 00:00:00,123
            505,Emeric,,,2026-01-01 00:00:00,123""",
        "contact_merge_audit": """
            canonical_vid,vid_to_merge,timestamp,runs
            504,505,2019-10-08 15:50:57,123""",
        "contact_company": """
            contact_id,company_id,type_id,_fivetran_deleted,_fivetran_synced,runs
            501,301,279,false,2026-01-02 00:00:00,123
            501,303,1,false,2026-01-02 00:00:00,123
            504,303,1,false,2026-01-02 00:00:00,1
            504,303,1,true,2026-01-03 00:00:00,23""",
        "contact_property_history": """
            contact_id,name,value,timestamp,runs
            502,lifecyclestage,lead,2026-01-01 00:00:00.446,123
            501,lifecyclestage,customer,2026-01-09 00:00:00,123
            501,jobtitle,Weaver,2026-01-10 00:00:00,123""",
        "campaign": "id,name,runs\nnews,Newsletter,123",
        "campaign_member": "campaign_id,contact_id,runs\nnews,501,123\nnews,502,123\nnews,504,123",
    },
}
SOURCES = [
    {"adapter": adapter} | {kind: f"raw.{adapter}_{kind}" for kind in tables}
    for adapter, tables in _TABLES.items()
]
SOURCES[0]["external_ids"] = {"account": {"stripe": "stripe_id_c"}}
CUSTOMER = {"source_system": "stripe", "source_id": "cus_wren"}
CUSTOMER |= {"external_id_type": "stripe", "external_id": "cus_wren"}


def load_tables(project, run_index):
    """Load each row whose `runs` column contains the 1-based number of `run_index`."""
    for adapter, tables in _TABLES.items():
        for kind, text in tables.items():
            rows = list(csv.DictReader(io.StringIO(text.strip().replace("\n" + " " * 12, "\n"))))
            if run_index == 0 or any(row["runs"] != "123" for row in rows):
                run_rows = [row for row in rows if str(run_index + 1) in row["runs"]]
                cells = [{name: cell or None for name, cell in row.items()} for row in run_rows]
                project.load_table(f"{adapter}_{kind}", cells, list(rows[0]), TYPES)
