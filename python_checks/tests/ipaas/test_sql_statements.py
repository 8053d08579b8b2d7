"""Classification of SQL statements by effect."""

import pytest

from sync_contracts.ipaas.sql import classify_sql


@pytest.mark.parametrize(
    ("app", "statement", "expected_effect"),
    [
        ("postgres", "select 'insert into t' -- delete from t", "read"),
        ("postgres", "select /*+ delete from t */ 1", "read"),
        ("postgres", "insert /* comment */ into t values ('on conflict')", "create"),
        ("postgres", "insert into t values ('a') on conflict do nothing", "upsert"),
        ("postgres", """update "my schema"."my table" set a = 'it''s'""", "update"),
        ("postgres", "do $$ begin delete from t where a = 'b'; end $$", "delete"),
        ("postgres", "show 'a'; explain analyze delete from t", "delete"),
        ("postgres", r"select 'a\'; delete from t -- '", "delete"),
        ("mysql", r"select 'a\'; delete from t -- '", "read"),
        ("postgres", "select a # b; delete from t", "delete"),
        ("mysql", "select a # b; delete from t", "read"),
        ("postgres", """select '{{ $json["it's"] }}'; delete from t""", "delete"),
        ("postgres", "{{ 'insert into t' }} values ('a')", "create"),
        ("postgres", "select 'unterminated; delete from t", "delete"),
        ("microsoftSql", "exec('insert into t values (1)')", "create"),
        ("microsoftSql", "select N'delete from t'", "read"),
        ("postgres", "call refresh('select 1')", "unknown"),
    ],
)
def test_effect_ignores_comments_and_literals(app, statement, expected_effect):
    assert classify_sql(app, statement).effect == expected_effect
