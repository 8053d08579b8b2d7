"""Formats the matcher's evidence for a queue item as a field-by-field comparison."""

import re
from dataclasses import dataclass

from sync_contracts.review.index import ReviewIndex, Row

type DiffTokens = list[tuple[str, bool]]
"""The tokens of a value, each with a flag that is True if the other value lacks the token."""

RECORD_FIELDS = ("name", "domain", "email", "phone", "street", "city", "postal_code", "country")

_MISMATCH_LEVELS = {"differs", "numbered", "branch"}
_MATCH_LEVEL_LABELS = {
    "numbered": "other number",
    "branch": "a branch?",
    "extended": "words added",
    "contained": "part of it",
    "overlaps": "partly",
}
_NOTICES_BY_EVIDENCE_KEY = {
    "external_id": "They share an external ID.",
    "crm_merge": "Their CRM merged them.",
    "lead_conversion": "One is the lead that became the other.",
    "candidates": "There is more than one candidate, so neither was linked.",
    "rival": "One of them has another match that is at least as good.",
}


@dataclass(frozen=True)
class FieldComparison:
    field: str
    left_tokens: DiffTokens
    right_tokens: DiffTokens
    match_level: str

    @property
    def label(self) -> str:
        return _MATCH_LEVEL_LABELS.get(self.match_level, self.match_level)

    @property
    def css_class(self) -> str:
        if self.match_level in _MISMATCH_LEVELS:
            return "fail"
        return {"same": "pass", "": "not-checked"}.get(self.match_level, "warn")


@dataclass(frozen=True)
class RecordPair:
    queue_item: Row
    left: Row
    right: Row | None
    comparisons: list[FieldComparison]
    notices: list[str]
    group_members: list[Row]
    """If `right` is None, other records with the group_key of `left`, which get the same ID."""

    @property
    def is_merge(self) -> bool:
        return self.right is not None and self.left["entity"] == self.right["entity"]


def compare_records(index: ReviewIndex, item: Row) -> RecordPair:
    left, right = index.find_record(item["left_key"]), index.find_record(item["right_key"])
    assert left is not None
    if right and right["entity"] != left["entity"]:
        left, right = right, left
    evidence = dict(re.findall(r"(\w+)=(\w+)", item["evidence"] or ""))
    comparisons = []
    for field in (*RECORD_FIELDS, "employer"):
        match_level = evidence.get(field, "")
        left_value = _get_display_value(left, field, match_level)
        right_value = _get_display_value(right, field, match_level)
        if left_value or right_value:
            should_highlight = match_level not in ("", "same")
            left_tokens = _diff_tokens(left_value, right_value, should_highlight)
            right_tokens = _diff_tokens(right_value, left_value, should_highlight)
            comparisons.append(FieldComparison(field, left_tokens, right_tokens, match_level))
    notices = [text for key, text in _NOTICES_BY_EVIDENCE_KEY.items() if key in evidence]
    sql = "select * from records where group_key = ? and record_key != ? limit 10"
    group_members = [] if right else index.fetch_rows(sql, left["group_key"], left["record_key"])
    return RecordPair(item, left, right, comparisons, notices, group_members)


def _get_display_value(record: Row | None, field: str, match_level: str) -> str:
    if record is None:
        return ""
    # If `domain` is null, the matcher compared the domain of `email`.
    if field == "domain" and match_level and not record["domain"]:
        return "".join((record["email"] or "").rpartition("@")[1:])
    return record[field] or ""


def _diff_tokens(value: str, other_value: str, should_highlight: bool) -> DiffTokens:
    other_tokens = set(re.findall(r"\w+", other_value.casefold()))
    return [
        (token, should_highlight and token.isalnum() and token.casefold() not in other_tokens)
        for token in re.findall(r"\w+|\W+", value)
    ]
