"""FR01 to FR03: late flows, dormant feeds and abandoned queues."""

import pytest

from result_queries import get_status, list_findings
from sample_rows import NOW, build_flow, format_time_ago


def build_run(
    started_minutes_ago, source_lag=1, processing_lag=1, acceptance_lag=1, status="success"
):
    """Return a run log row. All times are minutes, and an acceptance_lag of None is blank."""
    return {
        "source_through_at": format_time_ago(minutes=started_minutes_ago + source_lag),
        "started_at": format_time_ago(minutes=started_minutes_ago),
        "finished_at": format_time_ago(minutes=started_minutes_ago - processing_lag),
        "accepted_at": acceptance_lag
        and format_time_ago(minutes=started_minutes_ago - processing_lag - acceptance_lag),
        "status": status,
    }


# The target is 60 minutes. Each case is (runs, flow overrides, status, cause).
RUN_CASES = {
    "on_target": ([build_run(30, 40, 10, 10)], {}, "PASS", None),
    "late_source": ([build_run(30, 41, 10, 10)], {}, "FAIL", "source"),
    "slow": ([build_run(80, 5, 70, 1)], {"tier": "2"}, "WARN", "processing"),
    "throttled": ([build_run(80, 5, 5, 65)], {}, "FAIL", "acceptance"),
    "recovered": (
        [build_run(300, 90), build_run(200, status="failed"), build_run(10)],
        {},
        "PASS",
        None,
    ),
    "failing": (
        [build_run(300), build_run(90, status="error"), build_run(9, status="error")],
        {},
        "FAIL",
        "no_successful_run",
    ),
    "retrying": ([build_run(30), build_run(9, status="error")], {}, "PASS", None),
    "stopped": ([build_run(300)], {"trigger": "schedule"}, "FAIL", "stopped"),
    "stopped_and_retrying": (
        [build_run(300), build_run(1, status="failed")],
        {"trigger": "schedule"},
        "FAIL",
        "stopped",
    ),
    "never_started": (
        [build_run(900, status="queued") | {"started_at": None}, build_run(10)],
        {},
        "NOT CHECKED",
        None,
    ),
    "idle_event_flow": ([build_run(300)], {"trigger": "event"}, "NOT CHECKED", None),
    "unaccepted": ([build_run(10, acceptance_lag=None)], {}, "NOT CHECKED", None),
    "wrong_zone": ([build_run(10, source_lag=-540)], {}, "NOT CHECKED", None),
    "invalid_time": (
        [build_run(20), build_run(10) | {"started_at": "soon"}],
        {},
        "NOT CHECKED",
        None,
    ),
    "no_target": ([build_run(10)], {"freshness_target_minutes": "asap"}, "NOT CHECKED", None),
    "failed_before_stale_run": (
        [build_run(50, 20, status="failed"), build_run(45, 40)],
        {},
        "FAIL",
        "no_successful_run",
    ),
    "caught_up": ([build_run(50, 20, status="failed"), build_run(45, 24)], {}, "PASS", None),
    "unlogged": ([], {}, "NOT CHECKED", None),
    "spread": ([build_run(10 + 30 * n, source_lag=n) for n in range(21)], {}, "PASS", None),
}
# Each case is (kind, rows as days since added and finished, overrides, cause).
FEED_CASES = {
    "alive": ("feed", [(30, None), (6, None)], {}, None),
    "dormant": ("feed", [(8, None)], {}, "dormant"),
    "postdated": ("feed", [(8, None), (-900, None)], {}, "dormant"),
    "never_fed": ("feed", [], {}, "dormant"),
    "orphan": ("feed", [(1, None)], {"writer": None}, "no_writer"),
    "abandoned": ("queue", [(30, None), (20, 10)], {}, "abandoned"),
    "worked": ("queue", [(30, None), (20, 2)], {}, None),
    "growing": ("queue", [(30, None), (2, None)], {}, None),
    "placeholder_finish": ("queue", [(30, -900)], {}, "abandoned"),
    "drained": ("queue", [(30, 20)], {}, None),
}
UNREADABLE_FEEDS = {
    "it's {{ gone }}": {"relation": "nowhere; select 1"},
    "local_time": {"relation": "raw.ahead", "window": "90 minutes"},
    "no_unit": {"window": "7"},
    "no_column": {"timestamp_column": "made_at"},
}


def build_feed(name, kind="feed", **overrides):
    return {
        "name": name,
        "kind": kind,
        "relation": f"raw.{name}",
        "timestamp_column": "Added At",
        "finished_column": "done_at" if kind == "queue" else None,
        "window": "7 days",
        "writer": "a job",
        "owner": "Data platform",
    } | overrides


@pytest.fixture(scope="module")
def build_output(engine, create_project):
    project = create_project(engine)
    project.load_input(
        "flow_inventory", [build_flow(name, **case[1]) for name, case in RUN_CASES.items()]
    )
    run_log = [
        row | {"flow_id": name.upper()} for name, case in RUN_CASES.items() for row in case[0]
    ]
    project.load_input("sync_run_log", [*run_log, build_run(90, status="failed")])
    project.load_table("ahead", [{"added_at": format_time_ago(hours=hours)} for hours in (-9, 5)])
    for name, (_, rows, _, _) in FEED_CASES.items():
        times = [
            {
                "added_at": format_time_ago(days=added_days),
                "done_at": finished_days and format_time_ago(days=finished_days),
            }
            for added_days, finished_days in rows
        ]
        project.load_table(name, times, ["added_at", "done_at"])
    feeds = [
        build_feed(name, kind, **overrides) for name, (kind, _, overrides, _) in FEED_CASES.items()
    ]
    feeds += [
        build_feed(name, **{"relation": "raw.alive"} | overrides)
        for name, overrides in UNREADABLE_FEEDS.items()
    ]
    project.load_input("feeds", feeds)
    project.write_model("scores", "select * from {{ source('raw', 'dormant') }}")
    project.write_model("routing", "select * from {{ ref('scores') }}")
    project.vars["sync_contracts_now"] = str(NOW)
    project.vars["sync_contracts_parts"] = ["sync_freshness_results", "sync_feed_results"]
    project.build("+sync_checks")
    return project, project.read_findings(), project.read_checks()


@pytest.mark.parametrize("flow_id", RUN_CASES)
def test_lag_determines_the_fr01_status_and_cause(build_output, flow_id):
    _, findings, checks = build_output
    _, _, expected_status, cause = RUN_CASES[flow_id]
    assert get_status(checks, "FR01", flow_id) == expected_status
    assert list_findings(findings, flow_id, "FR01") == (
        [f"FR01 {expected_status}"] if cause else []
    )
    assert all(row["cause"] == cause for row in findings if row["flow_id"] == flow_id)


def test_freshness_model_has_latest_and_p95_lags(build_output):
    (row,) = build_output[0].query("select * from sync_freshness where flow_id = 'spread'")
    lags = [
        row[f"{kind}_{stage}_minutes"]
        for stage in ("source", "total")
        for kind in ("latest", "p95")
    ]
    assert [float(lag) for lag in lags] == pytest.approx([0, 19, 2, 21])


@pytest.mark.parametrize("name", FEED_CASES)
def test_feed_has_the_expected_finding(build_output, name):
    kind, _, _, cause = FEED_CASES[name]
    rows = [(row["rule_id"], row["cause"]) for row in build_output[1] if row["subject"] == name]
    assert rows == ([("FR02" if kind == "feed" else "FR03", cause)] if cause else [])


@pytest.mark.parametrize("name", UNREADABLE_FEEDS)
def test_unreadable_feed_is_not_checked(build_output, name):
    assert get_status(build_output[2], "FR02", field=name) == "NOT CHECKED"


def test_dormant_feed_finding_lists_its_consumers(build_output):
    (message,) = (row["message"] for row in build_output[1] if row["subject"] == "dormant")
    assert "routing, scores" in message
    assert "outside dbt were not checked" in message


def get_coverage(checks, rule_id, flow_id=None):
    (check,) = (
        row
        for row in checks
        if (row["rule_id"], row["flow_id"], row["field"]) == (rule_id, flow_id, None)
    )
    return check["examined"], check["skipped"]


def test_unreadable_runs_and_feeds_are_skipped(build_output):
    assert get_coverage(build_output[2], "FR01", "invalid_time") == (1, 1)
    assert get_coverage(build_output[2], "FR01", "recovered") == (3, 0)
    assert get_coverage(build_output[2], "FR01") == (0, 1)
    assert get_coverage(build_output[2], "FR02") == (5, len(UNREADABLE_FEEDS))
    assert get_coverage(build_output[2], "FR03") == (5, 0)


def test_planted_fault_turns_a_pass_into_a_finding(create_project):
    project = create_project()
    project.load_input("flow_inventory", [build_flow("billing")])
    project.load_input("feeds", [build_feed("events"), build_feed("reviews", "queue")])
    project.vars["sync_contracts_now"] = str(NOW)
    project.vars["sync_contracts_parts"] = ["sync_freshness_results", "sync_feed_results"]

    def get_statuses(source_minutes, event_age_days, review_done_at):
        project.load_input("sync_run_log", [build_run(30, source_minutes) | {"flow_id": "billing"}])
        project.load_table("events", [{"added_at": format_time_ago(days=event_age_days)}])
        project.load_table(
            "reviews", [{"added_at": format_time_ago(days=30), "done_at": review_done_at}]
        )
        project.build("+sync_checks")
        checks = (row for row in project.read_checks() if row["rule_id"].startswith("FR"))
        return {row["rule_id"]: (row["status"], row["findings"]) for row in checks}

    assert get_statuses(58, 6, format_time_ago(days=20)) == dict.fromkeys(
        ("FR01", "FR02", "FR03"), ("PASS", 0)
    )
    assert get_statuses(59, 8, None) == {
        "FR01": ("FAIL", 1),
        "FR02": ("WARN", 1),
        "FR03": ("WARN", 1),
    }
