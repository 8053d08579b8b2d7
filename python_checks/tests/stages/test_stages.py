"""Each stage of the read-back, the crosswalk and the plan returns the rows in cases/."""

from functools import cache

import pytest

from harness import ROOT
from stages.driver import JOBS, load_cases, run_job_cases

CASES = load_cases()


@pytest.fixture(scope="module")
def get_job_results(tmp_path_factory):
    @cache
    def run_job(name):
        cases = [case for case in CASES if case.job == name]
        return run_job_cases(JOBS[name], cases, tmp_path_factory.mktemp(name))

    return run_job


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.stage_file}: {case.name}")
def test_stage_returns_expected_rows(get_job_results, case):
    results = get_job_results(case.job)
    assert case in results, f"The job {case.job} does not run {case.stage or case.stage_file}."
    actual_rows = results[case]
    if isinstance(actual_rows, Exception):
        raise actual_rows
    if case.rows is None:
        assert actual_rows is None
    else:
        assert actual_rows is not None, "The stage was omitted."
        assert sorted(actual_rows, key=repr) == sorted(case.rows, key=repr)


def test_every_stage_file_has_a_case_with_rows():
    paths = list(ROOT.glob("macros/*/stages/*.sql"))
    assert paths
    stage_files = {(path.parents[1].name, path.stem) for path in paths}
    assert {(case.feature, case.stage_file) for case in CASES if case.rows} == stage_files


def test_case_names_are_unique_within_a_stage():
    assert len({(case.stage_file, case.name) for case in CASES}) == len(CASES)


def test_every_job_has_a_case():
    assert {case.job for case in CASES} == set(JOBS)
