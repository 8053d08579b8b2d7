"""The shared parsers return the same result on every engine, and never raise."""

import random
from datetime import date, datetime
from decimal import Decimal

import pytest

TIMESTAMPS = {
    "2026-03-31": "2026-03-31",
    " 2026-03-31T01:09:44Z\t": "2026-03-31 01:09:44",
    "2026-03-31 01:09": "2026-03-31 01:09",
    "2026-03-31T01:09:44.120+0000": "2026-03-31 01:09:44.12",
    "2026-03-31 01:09:44.123456789 UTC": "2026-03-31 01:09:44.123456",
    "2026-03-31 01:09:44.5 +05:30": "2026-03-30 19:39:44.5",
    "2026-03-31 01:09:44-07": "2026-03-31 08:09:44",
    "07/15/2009T02:14:45+0800": "2009-07-14 18:14:45",
    "1774915200000": "2026-03-31",
    "1774915200123": "2026-03-31 00:00:00.123",
    "-86400000": "1969-12-31",
    "-100000000001": "1966-10-31 14:13:19.999",
    "20260331": "2026-03-31",
    "2026/3/4": "2026-03-04",
    "March 4th, 2026": "2026-03-04",
    "4 Sept 2026": "2026-09-04",
    "04-AUG-26": "2026-08-04",
    "August 4, 2026 at 12:05 am": "2026-08-04 00:05",
    "Tue, 31 Mar 2026 01:09:44 GMT": "2026-03-31 01:09:44",
    "3/31/2026, 1:09\u202fPM": "2026-03-31 13:09",
    "31.03.2026 13:09": "2026-03-31 13:09",
    "3/3/2026": "2026-03-03",
    "12/31/99": "1999-12-31",
    "2024-02-29": "2024-02-29",
    **dict.fromkeys(["3/4/2026", "26-03-14", "2026-02-29", "1900-02-29", "2026-04-31", "today"]),
    **dict.fromkeys(["1774915200", "2026-03-31 24:00", "13/13/2026", "4 Marble 2026", "45000"]),
    **dict.fromkeys(["2026-03-31 13:00 PM", "2026-03-31 10:00 PST", "2026-03-31\u2028"]),
}
NUMBERS = {
    **dict.fromkeys(["10.50", "10.5", "1.05E1", "+010.5", "10,5", "105e-1", " €10,50 "], "10.5"),
    **dict.fromkeys(["$1,234.50", "1.234,50", "1 234,5 €", "USD 1'234.50"], "1234.5"),
    **dict.fromkeys(["-$5", "$-5", "($5.00)", "\u22125", "EUR (5)", "-5."], "-5"),
    **dict.fromkeys(["0", "-0.00", "0e5"], "0"),
    "8.7E7": "87000000",
    "4e-5": "0.00004",
    ".5": "0.5",
    "1.234": "1.234",
    "0,234": "0.234",
    "1,234,567": "1234567",
    "1.234.567": "1234567",
    "12,34,567.5": "1234567.5",
    "731580693639061174": "731580693639061174",
    **dict.fromkeys(["1,234", "1_000", "NaN", "1.2.3", "1,23,4", "SKU12", "--5", "(5", "1e999"]),
    **dict.fromkeys(["5 5", ".", "$", "50%", "0x10", "2026-03-31"]),
}
BOOLEANS = {
    **dict.fromkeys(["TRUE", "t", " Yes", "y", "1"], True),
    **dict.fromkeys(["False", "F", "no", "N", "0"], False),
    **dict.fromkeys(["2", "on", "nope"]),
}
SALESFORCE_IDS = {
    **dict.fromkeys(
        ["001Zz00000AbCdE", "001Zz00000AbCdEIAV", "001zz00000abcdeiav", "001ZZ00000ABCDEIAV"],
        "001Zz00000AbCdEIAV",
    ),
    "001Zz00000AbCde": "001Zz00000AbCdeIAF",
    **dict.fromkeys(["001Zz00000AbCdEBAV", "001Zz00000AbCdEIA9", "001Zz00000AbCd", "cus_1"]),
}
PROVEN_FORMATS = {
    **dict.fromkeys(["13/2/2026", " 31.03.26 13:09", "29-2-2024", "30/4/2026 1:09 pm"], "dmy"),
    **dict.fromkeys(["2/13/2026", "12/31/99", "07/15/2009T02:14:45+0800"], "mdy"),
    **dict.fromkeys(["1.5", "$1,234.50", "1,234,567", "12,34,567.5", "USD 1'234.50"], "."),
    **dict.fromkeys([" 1,5 ", "(1.234,50)", "1 234,5 €", "1.234.567"], ","),
    **dict.fromkeys(["13/2/2026 foo", "31/4/2026", "29/2/2026", "13-02-26", "13/2/2026 25:00"]),
    **dict.fromkeys(["1,5 (est)", "v1.5", "1,23.5", "1,234", "3/4/2026"]),
}
PARSERS = {
    "parse_timestamp": (TIMESTAMPS, datetime.fromisoformat),
    "parse_number": (NUMBERS, Decimal),
    "parse_boolean": (BOOLEANS, bool),
    "salesforce_id_18": (SALESFORCE_IDS, str),
}


def mutate_texts(texts):
    rng = random.Random(7)
    for text in texts * 10:
        index = rng.randrange(len(text))
        yield text[:index] + rng.choice("0139-+.,:/| ETZe(") + text[index + rng.randrange(2) :]


@pytest.fixture(scope="module")
def parsed_rows(create_project, engine):
    texts = [text for cases, _ in PARSERS.values() for text in cases] + list(PROVEN_FORMATS)
    project = create_project(engine)
    project.load_table("texts", [{"cell": text} for text in {*texts, *mutate_texts(texts)}])
    calls = (f"{{{{ sync_contracts.{n}('cell') }}}} as {n}" for n in [*PARSERS, "parse_date"])
    branches = (
        f"when {{{{ sync_contracts.proves_format('{name}', 'cell') }}}} then '{name}'"
        for name in ("dmy", "mdy", ".", ",")
    )
    proof_sql = f"case {' '.join(branches)} end as proof"
    proof_query = f"select cell, {proof_sql} from {{{{ source('raw', 'texts') }}}}"
    project.write_model(
        "parsed", f"select cell, proof, {', '.join(calls)} from ({proof_query}) as proven"
    )
    project.build("parsed")
    return {row["cell"]: row for row in project.query("select * from parsed")}


@pytest.mark.parametrize("parser", PARSERS)
def test_parser_returns_expected_value_or_null(parsed_rows, parser):
    cases, convert = PARSERS[parser]
    expected = {text: None if value is None else convert(value) for text, value in cases.items()}
    assert {text: parsed_rows[text][parser] for text in cases} == expected


def test_proves_format_accepts_only_parseable_values(parsed_rows):
    assert {text: parsed_rows[text]["proof"] for text in PROVEN_FORMATS} == PROVEN_FORMATS
    for text, row in parsed_rows.items():
        if row["proof"] in ("dmy", "mdy"):
            assert row["parse_timestamp"] is not None, text
        elif row["proof"] and "e" not in text.lower():  # An exponent may be out of range.
            assert row["parse_number"] is not None, text


def test_parse_date_ignores_utc_offset(parsed_rows):
    assert parsed_rows["07/15/2009T02:14:45+0800"]["parse_date"] == date(2009, 7, 15)
    assert parsed_rows["3/4/2026"]["parse_date"] is None
