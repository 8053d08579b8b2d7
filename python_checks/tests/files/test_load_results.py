"""Load files, and the results that the vendors return for them."""

import json

import pytest

from planner import Planner, read_csv
from sync_contracts.common.errors import InputError
from sync_contracts.files.hubspot_json import read_history_rows
from sync_contracts.plans.loads import (
    Write,
    parse_trace_id,
    write_hubspot_files,
    write_salesforce_files,
)
from sync_contracts.plans.results import gather_results


def build_error(*trace_ids, category="VALIDATION_ERROR"):
    context = {"objectWriteTraceId": list(trace_ids)} if trace_ids else {}
    return {"status": "error", "category": category, "message": "pat@x.com", "context": context}


@pytest.fixture
def merge_results(tmp_path):
    def merge_results(*contents, name="results"):
        paths = [tmp_path / f"{name}-{index:05}.csv" for index in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_text(content if isinstance(content, str) else json.dumps(content))
        gather_results(paths, tmp_path / "all.csv", "key")
        return read_csv(tmp_path / "all.csv")

    return merge_results


def test_each_hubspot_create_has_a_trace_id_that_decodes_to_its_key(tmp_path):
    keys = ["c1", "a:b", "a%3Ab", "é+x@example.com"]
    write_hubspot_files(tmp_path, "create", lambda: [Write(None, {"Key": key}, {}) for key in keys])
    inputs = json.loads((tmp_path / "create-00001.json").read_bytes())["inputs"]
    assert [parse_trace_id(row["objectWriteTraceId"]) for row in inputs] == [
        {"key": key} for key in keys
    ]
    assert [row["associations"] for row in inputs] == [[]] * 4


def test_207_body_gives_one_row_for_each_outcome(merge_results, capsys):
    body = {
        "results": [{"id": "7", "properties": {}, "objectWriteTraceId": "key:key:c1"}],
        "errors": [build_error("key:key:c2"), build_error("key:key:c2")],
    }
    assert merge_results(body, [body, body]) == [
        {"error": "", "id": "7", "key": "c1"},
        {"error": "VALIDATION_ERROR", "id": "", "key": "c2"},
    ]
    assert capsys.readouterr().err == ""


def test_400_response_fails_the_creates_in_its_trace_ids(merge_results):
    first_response = build_error() | {"correlationId": "1", "errors": [build_error("key:key:c2")]}
    rows = merge_results(first_response, first_response | {"correlationId": "2"})
    assert [(row["key"], row["error"]) for row in rows] == [("c2", "VALIDATION_ERROR")] * 2


@pytest.mark.parametrize(
    "body",
    [
        build_error(),
        build_error("row-1"),
        {"results": [], "errors": [build_error("key:key:c2", category="INTERNAL_ERROR")]},
    ],
)
def test_inconclusive_error_fails_no_create(merge_results, capsys, body):
    assert merge_results(body) == []
    message = capsys.readouterr().err
    assert ("stay pending" in message, "pat@" in message) == (True, False)


def test_created_record_without_values_is_not_read_as_a_removal(merge_results):
    with pytest.raises(InputError, match="no id or no properties"):
        merge_results({"results": [{"id": "7", "properties": {"key": None}}]})


def test_error_body_is_not_an_empty_history(tmp_path):
    (tmp_path / "history.json").write_text(json.dumps(build_error()))
    with pytest.raises(InputError, match="no results"):
        list(read_history_rows(tmp_path / "history.json"))


def test_unprocessed_create_is_a_failure_and_a_load_file_is_rejected(merge_results):
    assert merge_results("Key\nc1\n") == [{"key": "c1", "sf__error": "UNPROCESSED"}]
    with pytest.raises(InputError, match="name and the columns of a load file"):
        merge_results("Key\nc1\n", name="create")


def test_each_row_lists_the_columns_of_its_file(merge_results):
    rows = merge_results("sf__Id,sf__Created,Id\n7,false,7\n", "Id\n8\n")
    assert [(row["id"], row["sync_columns"]) for row in rows] == [
        ("7", "sf__id;sf__created;id"),
        ("8", "id"),
    ]


def test_repeated_header_in_results_is_an_error_only_if_used(merge_results):
    assert merge_results("id,key,note,note\n7,c1,a,b\n")[0]["note__repeat_2"] == "b"
    with pytest.raises(InputError, match="columns 2 and 3 have the same header"):
        merge_results("id,key,key\n7,c1,c2\n")


def test_bulk_files_never_write_the_text_na_as_a_clear(tmp_path, capsys):
    writes = [
        Write("a", {"X": "new", "Y": "new"}, {"X": "#N/A", "Y": None}),
        Write("b", {"X": "new"}, {"X": "#N/A"}),
        Write("c", {"X": "new"}, {"X": "#N/A yet"}),
    ]
    write_salesforce_files(tmp_path, "undo", lambda: map(Write.invert, writes))
    assert (tmp_path / "undo-00001.csv").read_text() == "Id,X,Y\na,,#N/A\nc,#N/A yet,\n"
    assert "omit 2 value(s)" in capsys.readouterr().err
    creates = [Write(None, {"Key": key, "X": "1"}, {}) for key in ("#N/A", "c1")]
    write_salesforce_files(tmp_path, "create", lambda: creates)
    assert (tmp_path / "create-00001.csv").read_text() == "Key,X\nc1,1\n"


def test_207_response_retries_only_the_failed_create(tmp_path):
    planner = Planner(tmp_path)
    expected = [{"account_id": f"c{n}", "name": "Acme", "mrr": "5"} for n in range(4)]
    planner.write_inputs(expected, [expected[0] | {"Id": "1"}]).run_with_crosswalk()
    created, failed, _ = json.loads(planner.list_load_files()[0].read_bytes())["inputs"]
    body = {
        "results": [{"id": "7", "properties": created["properties"]}],
        "errors": [build_error(failed["objectWriteTraceId"])],
    }
    (tmp_path / "response.json").write_text(json.dumps(body))
    planner.run_with_crosswalk(f"--results={tmp_path / 'response.json'}")
    assert json.loads(planner.list_load_files()[0].read_bytes())["inputs"] == [failed]
