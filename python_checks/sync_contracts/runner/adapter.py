"""The `adapter` and `run_query` of dbt's context, on one DuckDB connection."""

from dataclasses import dataclass

import duckdb

from sync_contracts.runner.relations import Column, QueryResult, Relation
from sync_contracts.runner.templates import Macro, MacroNamespace


@dataclass(frozen=True)
class Adapter:
    connection: duckdb.DuckDBPyConnection
    macros: MacroNamespace

    def dispatch(self, macro_name: str, macro_namespace: str) -> Macro:
        prefix = "duckdb" if f"duckdb__{macro_name}" in self.macros else "default"
        macro: Macro = getattr(self.macros, f"{prefix}__{macro_name}")
        return macro

    def quote(self, identifier: str) -> str:
        return f'"{identifier}"'

    def get_columns_in_relation(self, relation: Relation) -> list[Column]:
        """Return an empty list if `relation` does not exist, as dbt does."""
        rows = self.connection.execute(
            "select column_name, data_type from duckdb_columns() "
            "where database_name = ? and schema_name = ? and table_name = ? order by column_index",
            [relation.database, relation.schema, relation.identifier],
        ).fetchall()
        return [Column(*row) for row in rows]

    def get_relation(self, database: str, schema: str, identifier: str) -> Relation | None:
        relation = Relation(database, schema, identifier)
        return relation if self.get_columns_in_relation(relation) else None

    def drop_relation(self, relation: Relation) -> None:
        is_view = self.connection.execute(
            "select 1 from duckdb_views() "
            "where database_name = ? and schema_name = ? and view_name = ?",
            [relation.database, relation.schema, relation.identifier],
        ).fetchall()
        self.connection.execute(f"drop {'view' if is_view else 'table'} {relation}")

    def run_query(self, sql: str) -> QueryResult:
        cursor = self.connection.execute(sql)
        return QueryResult([column[0] for column in cursor.description or ()], cursor.fetchall())
