"""The state that all requests share: the index, the decisions file and the build status."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from sync_contracts.common.errors import InputError
from sync_contracts.project import warehouse
from sync_contracts.review.decisions import DecisionRow, DecisionsFile, read_file_signature
from sync_contracts.review.index import KeyPair, ReviewIndex, Row, format_timestamp
from sync_contracts.review.sources import ReviewSource

_POLL_INTERVAL_SECONDS = 1
_IDLE_THRESHOLD_SECONDS = 3
_REFRESH_TIMEOUT_SECONDS = 2
_KEY_COLUMNS = ("left_system", "left_id", "right_system", "right_id")


class ReviewSession:
    def __init__(self, source: ReviewSource, reviewer: str) -> None:
        self.source = source
        self.reviewer = reviewer
        self.decisions_file = DecisionsFile(source.decisions_path)
        self.is_building = False
        self.build_error = ""
        self.warehouse_error = ""
        self.file_error = ""
        self._index: ReviewIndex | None = None
        self._build_version: object = None
        self._last_refresh_time = 0.0
        self._index_lock = threading.RLock()
        self._refresh_lock = threading.Lock()

    @contextmanager
    def acquire_index(self) -> Iterator[ReviewIndex | None]:
        """Lock the index and sync it with the decisions file. Yield None if there is no build."""
        with self._index_lock:
            if self._index:
                self._sync_decisions(self._index, self.decisions_file)
            yield self._index

    @contextmanager
    def require_index(self) -> Iterator[ReviewIndex]:
        """Like `acquire_index`, but raise InputError if there is no build."""
        with self.acquire_index() as index:
            if index is None:
                raise InputError(f"No identity build found. Run `{self.source.build_command}`.")
            yield index

    def load_initial_state(self) -> None:
        """Raise InputError for an invalid decisions file or a non-transient warehouse error."""
        self.decisions_file.read_rows()
        self._load_build_if_changed()

    def refresh_index(self) -> None:
        """Load a new build. On failure, keep the current index and set `warehouse_error`."""
        with self._refresh_lock:
            try:
                self._load_build_if_changed()
            except (InputError, OSError) as error:
                self.warehouse_error = str(error)
            self._last_refresh_time = time.monotonic()

    def poll_for_build(self) -> None:
        """Refresh in a background thread. Only the first request after an idle period blocks."""
        elapsed_seconds = time.monotonic() - self._last_refresh_time
        is_busy = self._refresh_lock.locked() or self.is_building
        if elapsed_seconds > _POLL_INTERVAL_SECONDS and not is_busy:
            thread = threading.Thread(target=self.refresh_index, daemon=True)
            thread.start()
            if elapsed_seconds > _IDLE_THRESHOLD_SECONDS:
                thread.join(_REFRESH_TIMEOUT_SECONDS)

    def start_build(self) -> None:
        with self._index_lock:
            if not self.is_building:
                self.is_building, self.build_error = True, ""
                threading.Thread(target=self._run_build, daemon=True).start()

    def save_decisions(self, decision: str, key_pairs: Sequence[KeyPair]) -> None:
        """Append `decision` for each of `key_pairs`, and return after the file is synced."""
        with self._index_lock, self.decisions_file.acquire_lock(), self.require_index() as index:
            if self.file_error:
                raise InputError(self.file_error)
            decided_at = _get_next_timestamp(index, key_pairs)
            common_cells = {
                "decision": decision,
                "decided_by": self.reviewer,
                "decided_at": format_timestamp(decided_at),
            }
            rows = [_build_decision_row(index, key_pair, common_cells) for key_pair in key_pairs]
            self.source.prepare_decisions_file()
            self.decisions_file.append_rows(rows)
            index.file_signature = read_file_signature(self.decisions_file.path)
            index.overlay_decisions((row.cells for row in rows), decided_at)

    def _load_build_if_changed(self) -> None:
        error_message = ""
        try:
            build_version = self.source.read_build_version()
            if build_version != self._build_version:
                # The version of an incomplete build is recorded too, so that it is read only once.
                with suppress(warehouse.NotBuiltError):
                    self._replace_index(ReviewIndex(self.source.read_tables()))
                self._build_version = build_version
        except warehouse.NotBuiltError:
            pass
        except warehouse.LockedError as error:
            error_message = "" if self._index else error.message
        self.warehouse_error = error_message

    def _replace_index(self, new_index: ReviewIndex) -> None:
        self._sync_decisions(new_index, DecisionsFile(self.decisions_file.path))
        with self._index_lock:
            if self._index:
                self._index.close()
            self._index = new_index

    def _run_build(self) -> None:
        try:
            self.source.run_build()
        except (InputError, OSError) as error:
            self.build_error = str(error)
        finally:
            try:
                self.refresh_index()
            finally:
                self.is_building = False

    def _sync_decisions(self, index: ReviewIndex, decisions_file: DecisionsFile) -> None:
        signature = read_file_signature(decisions_file.path)
        if signature == index.file_signature and not self.file_error:
            return
        try:
            rows = decisions_file.read_rows()
        except (InputError, OSError) as error:
            self.file_error = str(error)
            return
        saved_at = datetime.fromtimestamp(signature.modified_ns / 1e9 if signature else 0, UTC)
        index.clear_overlay()
        index.overlay_decisions(rows, saved_at)
        index.file_signature, self.file_error = signature, ""


def _get_next_timestamp(index: ReviewIndex, key_pairs: Sequence[KeyPair]) -> datetime:
    """Return a time after every `decided_at` of `key_pairs`, even under clock skew."""
    sql = "select decided_at from effective_decisions where left_key = ? and right_key = ?"
    last_decided_at = max((index.fetch_value(sql, *pair) or "" for pair in key_pairs), default="")
    now = datetime.now(UTC)
    if not last_decided_at:
        return now
    return max(now, datetime.fromisoformat(last_decided_at) + timedelta(milliseconds=1))


def _build_decision_row(
    index: ReviewIndex, key_pair: KeyPair, common_cells: dict[str, str]
) -> DecisionRow:
    records: list[Row] = []
    for side, record_key in zip(("left", "right"), filter(None, key_pair), strict=False):
        record = index.find_record(record_key)
        if record is None:
            raise InputError(f"{side}_key matches no record in the last build. Reload the page.")
        records.append(record)
    entities = [record["entity"] for record in records]
    cells = common_cells | {"entity": entities[0]}
    required_columns = list(_KEY_COLUMNS)
    if entities[0] != entities[-1]:
        if entities != ["company", "person"]:
            raise InputError(
                f"Cannot pair entity {entities[0]} with entity {entities[1]}: expected the same "
                "entity, or a company and a person. Reload the page."
            )
        records.reverse()
        cells["entity"] = "contact_account"
        required_columns.append("entity")
    for side, record in zip(("left", "right"), records, strict=False):
        scope_cells = {
            f"{side}_account": record["source_account"] or "",
            f"{side}_environment": record["environment"] or "",
        }
        cells |= scope_cells | {
            f"{side}_system": record["source_system"],
            f"{side}_id": record["source_id"],
        }
        if record["is_ambiguous"]:
            required_columns += ["entity", *(name for name, value in scope_cells.items() if value)]
    return DecisionRow(cells, required_columns)
