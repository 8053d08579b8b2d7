"""Queries on the effective decisions, for the decisions page and for undo."""

from dataclasses import dataclass

from sync_contracts.review.index import KeyPair, ReviewIndex, Row

STATE_LABELS = {"waiting": "Waiting for a build", "applied": "Applied", "blocked": "Not applied"}

_MAX_QUERY_TERMS = 12
_SELECT_DECISIONS = """
    select
        decisions.*,
        left_records.name as left_name, left_records.source_system as left_system,
        left_records.source_id as left_id,
        right_records.name as right_name, right_records.source_system as right_system,
        right_records.source_id as right_id,
        (
            select row_count from counters
            where category = 'batch' and name = decided_by || decided_at
        ) as batch_size
    from effective_decisions as decisions
    left join records as left_records on decisions.left_key = left_records.record_key
    left join records as right_records on decisions.right_key = right_records.record_key
"""
_SEARCH_TEXT = """
    printf(
        '%s %s %s %s %s %s %s %s', left_records.name, right_records.name, left_records.domain,
        right_records.domain, left_key, right_key, decided_by, decision
    )
"""


@dataclass(frozen=True)
class DecisionHistory:
    index: ReviewIndex

    def find_last_undoable(self, reviewer: str, tab: str) -> Row | None:
        """Return the latest decision by `reviewer` in `tab` that can be undone."""
        return self.index.fetch_row(
            f"""{_SELECT_DECISIONS}
            where decided_by = ? and tab = ? and decision not in ('undo', 'erase')
            order by decided_at desc limit 1""",
            reviewer,
            tab,
        )

    def list_batch_key_pairs(self, reviewer: str, tab: str, decided_at: str) -> list[KeyPair]:
        rows = self.index.fetch_rows(
            """select left_key, right_key from effective_decisions
            where decided_by = ? and tab = ? and decided_at = ?
                and decision not in ('undo', 'erase')""",
            reviewer,
            tab,
            decided_at,
        )
        return [(left_key, right_key) for left_key, right_key in rows]

    def search_decisions(self, state: str, query: str, offset: int, limit: int) -> list[Row]:
        terms = query.lower().split()[:_MAX_QUERY_TERMS]
        conditions = "".join(f" and instr(lower({_SEARCH_TEXT}), ?)" for _ in terms)
        return self.index.fetch_rows(
            f"""{_SELECT_DECISIONS} where state = ? {conditions}
            order by decided_at desc limit ? offset ?""",
            state,
            *terms,
            limit,
            offset,
        )
