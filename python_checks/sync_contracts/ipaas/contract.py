"""The contract values that rules IX20 to IX23 compare with an export."""

from collections.abc import Sequence
from typing import NamedTuple


class MappedField(NamedTuple):
    system: str
    record_type: str
    name: str


class Contract(NamedTuple):
    """One flow's contract. An attribute is None if its cell is blank or invalid."""

    flow_id: str
    destination_system: str | None = None
    destination_object: str | None = None
    match_key: str | None = None
    trigger: str | None = None
    inbound_webhook: bool | None = None
    freshness_minutes: float | None = None
    creates_records: bool | None = None
    removal_policy: str | None = None
    terms_hash: str | None = None
    fields_hash: str | None = None
    retry_attempts: int | None = None
    """The product of the attempts of all retry layers."""
    retry_layers: Sequence[tuple[str, int]] = ()
    written_fields: Sequence[MappedField] | None = None
    """None if --field-map was not passed."""
