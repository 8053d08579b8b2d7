"""Filtering, full-text search and keyset pagination of a tab's open items."""

import re
from dataclasses import dataclass

from sync_contracts.review.index import KeyPair, ReviewIndex, Row

MAX_MATCH_COUNT = 200
"""The limit on counting search matches, which bounds the cost of a frequent term."""

_MAX_QUERY_TERMS = 12
_MAX_PREFIX_EXPANSIONS = 50
_MAX_ROWID = 2**63 - 1
_ITEM_COLUMNS = """
    queue.*, left_records.name as left_name, left_records.source_id as left_id,
    right_records.name as right_name, right_records.source_id as right_id
"""
_RECORD_JOINS = """
    left join records as left_records on queue.left_key = left_records.record_key
    left join records as right_records on queue.right_key = right_records.record_key
"""


@dataclass(frozen=True)
class QueuePage:
    items: list[Row]
    previous_items: list[Row]
    """The items of the previous page, in ascending order."""
    next_page_item: Row | None
    """The first item of the next page."""


@dataclass(frozen=True)
class Selection:
    """The open items of `tab`, filtered by `band` and `query` where those are non-empty."""

    index: ReviewIndex
    tab: str
    band: str = ""
    query: str = ""

    def fetch_page(self, sort_key: str, page_size: int) -> QueuePage:
        """Return the page that starts at `sort_key`, wrapping around after the last item."""
        sql = "select id from queue where tab = ? and sort_key >= ? order by sort_key limit 1"
        start_id = self.index.fetch_value(sql, self.tab, sort_key)
        items = self._fetch_items(start_id, page_size + 1) if start_id else []
        if not items:
            return self.fetch_page("", page_size) if sort_key else QueuePage([], [], None)
        return QueuePage(
            items=items[:page_size],
            previous_items=self._fetch_items(items[0]["id"] - 1, page_size, descending=True)[::-1],
            next_page_item=items[page_size] if len(items) > page_size else None,
        )

    def count_items(self, limit: int = -1) -> int:
        """`limit` caps the count only if `query` is set. SQLite reads -1 as no limit."""
        if not self.query:
            counts_by_band = self.index.get_counts(self.tab)
            return counts_by_band.get(self.band, 0) if self.band else sum(counts_by_band.values())
        clauses, _, parameters = self._build_clauses()
        sql = f"select count(*) from (select 1 {clauses} limit ?)"
        return int(self.index.fetch_value(sql, *parameters, limit))

    def sample_items(self, sample_size: int) -> list[Row]:
        clauses, _, parameters = self._build_clauses()
        sql = f"select queue.* {clauses} order by random_key limit ?"
        return self.index.fetch_rows(sql, *parameters, sample_size)

    def list_key_pairs(self) -> list[KeyPair]:
        clauses, _, parameters = self._build_clauses()
        rows = self.index.fetch_rows(f"select left_key, right_key {clauses}", *parameters)
        return [(left_key, right_key) for left_key, right_key in rows]

    def _fetch_items(self, start_id: int, limit: int, *, descending: bool = False) -> list[Row]:
        min_id, max_id = (0, start_id) if descending else (start_id, _MAX_ROWID)
        clauses, sort_column, parameters = self._build_clauses(_RECORD_JOINS, min_id, max_id)
        direction = "desc" if descending else "asc"
        sql = f"select {_ITEM_COLUMNS} {clauses} order by {sort_column} {direction} limit ?"
        return self.index.fetch_rows(sql, *parameters, limit)

    def _build_clauses(
        self, joins: str = "", min_id: int = 0, max_id: int = _MAX_ROWID
    ) -> tuple[str, str, list[object]]:
        """Return the FROM and WHERE clauses for an ID range, the sort column and the parameters."""
        condition = "is_open and tab = ?" + (" and band = ?" if self.band else "")
        parameters: list[object] = [self.tab, self.band] if self.band else [self.tab]
        if not self.query:
            # Unary plus disables the index on id, so that a sample uses the index on random_key.
            id_column = "queue.id" if (min_id, max_id) != (0, _MAX_ROWID) else "+queue.id"
            clauses = f"from queue {joins} where {condition} and {id_column} between ? and ?"
            return clauses, "queue.id", [*parameters, min_id, max_id]
        # FTS5 has no tab or band column and uses only one rowid range, so the ranges are combined.
        first_id, last_id = (
            self.index.fetch_value(f"select {aggregate} from queue where {condition}", *parameters)
            for aggregate in ("min(id)", "max(id)")
        )
        clauses = f"""
            from search_index cross join queue on search_index.rowid = queue.id {joins}
            where {condition} and search_index match ? and search_index.rowid between ? and ?
        """
        parameters.append(_build_match_expression(self.index, self.query))
        parameters += [max(min_id, first_id or 0), min(max_id, last_id or 0)]
        return clauses, "search_index.rowid", parameters


def find_first_open_item(index: ReviewIndex, record_key: str) -> Row | None:
    sql = """
        select * from queue where (left_key = ? or right_key = ?)
            and +is_open and +tab not in ('coverage', 'contacts')
        order by +sort_key limit 1
    """
    return index.fetch_row(sql, record_key, record_key)


def _build_match_expression(index: ReviewIndex, query: str) -> str:
    """Return an FTS5 conjunction of prefix queries. A term such as cus_81 becomes a phrase."""
    phrases = (re.findall(r"[^\W_]+", term) for term in query.lower().split()[:_MAX_QUERY_TERMS])
    return " AND ".join(_expand_prefix(index, tokens) for tokens in phrases if tokens) or '""'


def _expand_prefix(index: ReviewIndex, tokens: list[str]) -> str:
    """Expand the last token to exact terms: FTS5 evaluates those lazily, and a prefix eagerly."""
    *leading_tokens, prefix = tokens
    sql = "select term from search_terms where term >= ?1 and term < ?1 || char(1114111) limit ?2"
    expansions = [term for (term,) in index.fetch_rows(sql, prefix, _MAX_PREFIX_EXPANSIONS + 1)]
    # The tokenizer strips diacritics from search_terms, so a non-ASCII prefix cannot be looked up.
    if not (prefix.isascii() and 0 < len(expansions) <= _MAX_PREFIX_EXPANSIONS):
        return f'"{" ".join(tokens)}"*'
    phrases = (f'"{" ".join([*leading_tokens, term])}"' for term in expansions)
    return f"({' OR '.join(phrases)})"
