"""Predicts the result of accepting a pair.

int_identity__review_records ranks every ID and value, so this module only takes the lowest ranks.
"""

from dataclasses import dataclass
from operator import itemgetter

from sync_contracts.review.comparison import RECORD_FIELDS, RecordPair
from sync_contracts.review.index import ReviewIndex, Row

_MAX_GROUP_COUNT = 25


@dataclass(frozen=True)
class MergePreview:
    """The merged record, including the effect of pending accepts."""

    surviving_id: str | None
    retired_ids: list[str]
    source_records_by_field: dict[str, Row]
    """For each field, the record whose value survives."""
    reassigned_records: list[Row]
    reassigned_dependents: list[Row]
    is_already_connected: bool
    """True if other accepts connect the two records transitively."""
    rejected_pair: tuple[Row, Row] | None
    """Two records of the merged group whose effective decision is `reject`."""


def build_merge_preview(index: ReviewIndex, pair: RecordPair) -> MergePreview | None:
    if pair.right is None or not pair.is_merge:
        return None
    left_group_keys = _find_connected_groups(index, pair.left["group_key"])
    group_keys = left_group_keys | _find_connected_groups(index, pair.right["group_key"])
    group_filter = f"group_key in ({', '.join('?' * len(group_keys))})"
    records = index.fetch_rows(f"select * from records where {group_filter}", *group_keys)
    ranked_ids = (row["canonical_id"] for row in _sort_by_rank(records, "canonical_id"))
    surviving_id, *retired_ids = list(dict.fromkeys(ranked_ids)) or [None]
    return MergePreview(
        surviving_id=surviving_id,
        retired_ids=retired_ids,
        source_records_by_field={
            field: candidates[0]
            for field in RECORD_FIELDS
            if (candidates := _sort_by_rank(records, field))
        },
        reassigned_records=[
            row for row in records if surviving_id is None or row["canonical_id"] != surviving_id
        ],
        reassigned_dependents=index.fetch_rows(
            f"select * from dependents where {group_filter} and group_key is not ? order by kind",
            *group_keys,
            surviving_id,
        ),
        is_already_connected=pair.right["group_key"] in left_group_keys,
        rejected_pair=_find_rejected_pair(index, records),
    )


def _sort_by_rank(records: list[Row], column: str) -> list[Row]:
    """Sort `records` by `<column>_rank`, omitting those in which it is null."""
    get_rank = itemgetter(f"{column}_rank")
    return sorted(filter(get_rank, records), key=get_rank)


def _find_rejected_pair(index: ReviewIndex, records: list[Row]) -> tuple[Row, Row] | None:
    records_by_key = {row["record_key"]: row for row in records}
    sql = "select right_key from effective_decisions where left_key = ? and decision = 'reject'"
    for record in records:
        for (right_key,) in index.fetch_rows(sql, record["record_key"]):
            if right_key in records_by_key:
                return record, records_by_key[right_key]
    return None


def _find_connected_groups(index: ReviewIndex, group_key: str) -> set[str]:
    """Return `group_key` and the group keys that are reachable from it by pending accepts."""
    sql_template = """
        select neighbors.group_key from records
        cross join effective_decisions as decisions on records.record_key = decisions.{0}_key
        cross join records as neighbors on decisions.{1}_key = neighbors.record_key
        where records.group_key = ?1 and neighbors.entity = records.entity
            and decisions.decision = 'accept' and +decisions.state = 'waiting'
    """
    sql = f"{sql_template.format('left', 'right')} union {sql_template.format('right', 'left')}"
    group_keys, unvisited_keys = {group_key}, [group_key]
    while unvisited_keys and len(group_keys) < _MAX_GROUP_COUNT:
        new_keys = {row[0] for row in index.fetch_rows(sql, unvisited_keys.pop())} - group_keys
        group_keys |= new_keys
        unvisited_keys += new_keys
    return group_keys
