"""Look up findings and checks in the rows of a run."""


def list_findings(findings, flow_id, rule_prefixes):
    """Return a sorted `CODE SEVERITY` for each finding of `flow_id` under `rule_prefixes`."""
    return sorted(
        f"{row['code']} {row['severity']}"
        for row in findings
        if row["flow_id"] == flow_id and row["rule_id"].startswith(rule_prefixes)
    )


def get_status(checks, rule_id, flow_id=None, field=None):
    (row,) = (
        row
        for row in checks
        if (row["rule_id"], row["flow_id"], row["field"]) == (rule_id, flow_id, field)
    )
    return row["status"]
