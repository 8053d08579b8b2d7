"""Builds the runner job of `sync-contracts identity`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sync_contracts.identity.outputs import SORT_KEYS_BY_MODEL
from sync_contracts.identity.state import State
from sync_contracts.runner import InputFile, Job, get_contract_files
from sync_contracts.runner.relations import SOURCE

_HEADER_COLUMNS = {
    "records": ("source_system", "source_id"),
    "campaign_members": ("source_system", "campaign_source_id", "person_source_id"),
    "lifecycle": ("source_system", "person_source_id", "stage"),
    "decisions": ("left_system", "left_id", "decision"),
    "ledger": ("event_number", "event", "record_key"),
}


@dataclass(frozen=True)
class Request:
    state: State
    sources: Mapping[str, Sequence[Path]]
    """The input files for each table kind of the var sync_contracts_identity_sources."""
    anchors: Sequence[str]
    complete: Sequence[str] = ()
    priority: Sequence[str] = ()
    date_order: str | None = None
    contracts: Mapping[str, Path] = field(default_factory=dict)


def build_identity_job(request: Request) -> Job:
    files = get_contract_files(request.contracts)
    files["identity_decisions"] = InputFile(request.state.decisions, _HEADER_COLUMNS["decisions"])
    source_entries = []
    for kind, paths in request.sources.items():
        for index, path in enumerate(paths):
            files[f"{kind}_{index}"] = InputFile(path, _HEADER_COLUMNS[kind])
            source_entries.append({kind: f"{SOURCE}.{kind}_{index}"})
    identity_vars = {
        "sources": source_entries,
        "anchors": request.anchors,
        "complete": request.complete,
        "priority": request.priority,
        "date_order": request.date_order,
    }
    return Job(
        files=files,
        parts=("sync_identity_results",),
        select=(*SORT_KEYS_BY_MODEL, "int_identity__review_build"),
        vars={f"sync_contracts_identity_{name}": value for name, value in identity_vars.items()},
        parameters={name: str(file.path) for name, file in files.items()},
        database=request.state.warehouse,
    )
