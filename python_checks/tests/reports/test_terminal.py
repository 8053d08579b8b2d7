from sync_contracts.cli.terminal import print_report
from sync_contracts.common.outcome import Check, Outcome


def render_counts(capsys, **counts):
    print_report(Outcome([], [], counts | {"findings": 0, "checks": {}}), [])
    return capsys.readouterr().out.partition("Counted\n")[2].splitlines()


def test_subtotals_are_printed_on_same_line_as_total(capsys):
    lines = render_counts(
        capsys, expected_equal=1200, expected_missing=3, expected_rows=1203, plan_skip=0
    )
    assert lines == ["  1,203 expected rows: 1,200 equal, 3 missing"]


def test_independent_counts_are_printed_on_separate_lines(capsys):
    lines = render_counts(capsys, history_rows=9, history_days=90, **{"changes to plan_name": 2})
    assert lines == ["   9 history rows", "  90 history days", "   2 changes to plan_name"]


def render_checks(capsys, *checks):
    print_report(Outcome([], checks, {"findings": 0, "checks": {"PASS": 1}}), [])
    return capsys.readouterr().out.splitlines()


def test_pass_status_mentions_skipped_rows(capsys):
    assert render_checks(
        capsys,
        Check("R4", "billing", None, None, "PASS", 10, 0, "The rows are pending.", skipped=1090),
        Check("R5", "billing", None, None, "NOT CHECKED", 0, 0, "No baseline.", code="BLANK"),
    ) == [
        "PASS with skipped rows: 0 findings (checks: 1 PASS)",
        "",
        "Examined",
        "  R4: 10 (1,090 skipped)",
        "",
        "Not checked",
        "  R4 (billing): The rows are pending. (1,090 skipped)",
        "  R5 BLANK (billing): No baseline.",
    ]


def test_pass_status_has_no_suffix_without_skipped_rows(capsys):
    lines = render_checks(capsys, Check("R4", "billing", None, None, "PASS", 10, 0, None))
    assert lines == ["PASS: 0 findings (checks: 1 PASS)", "", "Examined", "  R4: 10"]
