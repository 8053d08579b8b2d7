"""The relation, column and query result objects that macros receive from dbt."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from sync_contracts.files.table import quote_identifier

CATALOG = "sync"
SCHEMA = "main"
SOURCE = "given_file"
"""The dbt source, and the schema, that holds a job's input files."""


@dataclass(frozen=True)
class Relation:
    database: str | None = None
    schema: str | None = None
    identifier: str | None = None
    is_cte: bool = False

    @classmethod
    def create(cls, database: str | None, schema: str | None, identifier: str) -> Self:
        return cls(database, schema, identifier)

    def incorporate(self, path: Mapping[str, Any] | None = None, limit: None = None) -> Self:
        return replace(self, **(path or {}))

    def render(self) -> str:
        if self.is_cte:
            return f"__dbt__cte__{self.identifier}"
        parts = (self.database, self.schema, self.identifier)
        return ".".join(quote_identifier(part) for part in parts if part)

    __str__ = render


def get_source_relation(name: str) -> Relation:
    """Return the relation that holds the input file `name`."""
    return Relation(CATALOG, SOURCE, name)


@dataclass(frozen=True)
class Column:
    name: str
    dtype: str


@dataclass(frozen=True)
class QueryResult:
    """The subset of `agate.Table` that macros use."""

    column_names: Sequence[str]
    rows: Sequence[tuple[Any, ...]]

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)
