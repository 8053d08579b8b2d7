"""Cleaning, name compatibility and bands. One build covers all cases."""

from pathlib import Path

import pytest
import yaml

from matcher import Matcher
from runner_project import prefer_runner

CASE_DIRECTORY = Path(__file__).parent
CLEANING_CASES = yaml.safe_load((CASE_DIRECTORY / "cleaning_cases.yml").read_text(encoding="utf-8"))
PAIR_CASES = yaml.safe_load((CASE_DIRECTORY / "pair_cases.yml").read_text(encoding="utf-8"))
COMPATIBILITY_CASES = [
    ("ana reyes", "ana reyes", True),
    ("ana reyes", "reyes ana", True),
    ("ana reyes", "ana m reyes", True),
    ("ana reyes", "a reyes", True),
    ("ana reyes", "ana r", True),
    ("ana reyes", "reyes", True),
    ("ana m reyes", "ana maria reyes", True),
    ("ana de wit", "ana m de wit", True),
    ("ana reyes", "reyes m ana", True),
    ("al reyes jr", "al b reyes jr", True),
    ("jon wit", "jonathan wit", False),
    ("ana maria reyes", "ana luz reyes", False),
    ("ana m reyes", "ana luz reyes", False),
    ("ana maria r", "ana luz reyes", False),
    ("ana maria reyes", "reyes luz ana", False),
    ("ana r", "ana reyes luz", False),
    ("a reyes", "eva ana reyes", False),
    ("m reyes", "mrs reyes", False),
    ("ana reyes", "eva reyes", False),
    ("ana reyes", "ana ruiz", False),
    ("ana reyes", "e reyes", False),
    ("paul reyes", "paula reyes", False),
    ("al reyes jr", "al reyes sr", False),
    ("al reyes jr", "al ruiz jr", False),
    ("ana reyes", None, False),
]


@pytest.fixture(scope="module")
def matcher(create_project, engine):
    matcher = Matcher(prefer_runner(create_project(engine)))
    name_rows = [
        {"a": left_name, "b": right_name} for left_name, right_name, _ in COMPATIBILITY_CASES
    ]
    matcher.project.load_table("names", name_rows)
    matcher.project.write_model(
        "compatible",
        "select a, b, {{ sync_contracts.are_names_compatible('a', 'b') }} as forward, "
        "{{ sync_contracts.are_names_compatible('b', 'a') }} as backward "
        "from {{ source('raw', 'names') }}",
    )
    records = {
        f"clean{case_index}": case["record"] for case_index, case in enumerate(CLEANING_CASES)
    }
    for case_index, case in enumerate(PAIR_CASES):
        records |= {
            f"pair{case_index}-{record_index}": record
            for record_index, record in enumerate(case["records"])
        }
    matcher.match_records(records, "compatible")
    return matcher


@pytest.fixture(scope="module")
def features(matcher):
    return matcher.read_features()


@pytest.fixture(scope="module")
def pairs(matcher):
    return matcher.read_pairs()


@pytest.mark.parametrize(
    "case_index",
    range(len(CLEANING_CASES)),
    ids=lambda case_index: str(CLEANING_CASES[case_index]["record"]),
)
def test_features_are_normalized(features, case_index):
    expected = CLEANING_CASES[case_index]["expected"]
    assert {column: features[f"clean{case_index}"][column] for column in expected} == expected


@pytest.mark.parametrize(
    "case_index", range(len(PAIR_CASES)), ids=lambda case_index: PAIR_CASES[case_index]["name"]
)
def test_pair_has_expected_band_and_evidence(pairs, case_index):
    pair = pairs.get((f"pair{case_index}-0", f"pair{case_index}-1"), {"band": "none"})
    expected = {
        name: PAIR_CASES[case_index][name]
        for name in ("band", "evidence")
        if name in PAIR_CASES[case_index]
    }
    assert {name: pair.get(name) for name in expected} == expected


def test_scores_are_below_the_automatic_link_threshold(pairs):
    assert pairs
    assert all(0 <= pair["score"] < 0.999 for pair in pairs.values())
    assert all(pair["left_key"] < pair["right_key"] for pair in pairs.values())


def test_name_compatibility_is_symmetric_and_as_expected(matcher):
    rows = matcher.project.query("select * from compatible")
    actual = {(row["a"], row["b"]): (row["forward"], row["backward"]) for row in rows}
    assert actual == {
        (left_name, right_name): (expected, expected)
        for left_name, right_name, expected in COMPATIBILITY_CASES
    }
