"""Computes all missing files before any is written, so an error leaves no partial project."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from sync_contracts.common.errors import InputError
from sync_contracts.files import normalize_header
from sync_contracts.project.scaffold import seeds
from sync_contracts.project.scaffold.draft import Rows
from sync_contracts.project.scaffold.host import HostProject, read_yaml

STARTER_DIR = Path(__file__).parent / "starter"
_READBACK_MODEL = "billing_to_crm_readback"
_SUBDIRECTORY = "sync_contracts"


@dataclass(frozen=True)
class ScaffoldPlan:
    files: dict[Path, str] = field(default_factory=dict)
    """The content of each file to create."""
    notes: list[str] = field(default_factory=list)


def plan_files(directory: Path, draft: dict[str, Rows]) -> ScaffoldPlan:
    plan = ScaffoldPlan()
    config_path = directory / "dbt_project.yml"
    if config_path.exists():
        host = HostProject(directory, read_yaml(config_path))
    else:
        for name in ("dbt_project.yml", "profiles.yml", ".gitignore"):
            plan.files[directory / name] = (STARTER_DIR / name.lstrip(".")).read_text()
        plan.files[config_path] += _render_inputs_var(seeds.read_contract_columns())
        host = HostProject(directory, yaml.safe_load(plan.files[config_path]))
    if host.config.get("name") == "sync_contracts":
        raise InputError(f"{config_path}: DIR is the package itself. Pass another directory.")
    has_readback = _READBACK_MODEL in (host.get_var("readbacks") or [])
    if has_readback:
        _add_readback(plan, host)
    _add_contracts(plan, host, draft, has_readback)
    return ScaffoldPlan(
        {path: text for path, text in plan.files.items() if not path.exists()}, plan.notes
    )


def _add_readback(plan: ScaffoldPlan, host: HostProject) -> None:
    if host.find_node(_READBACK_MODEL):
        return
    model = STARTER_DIR / f"{_READBACK_MODEL}.sql"
    plan.files[host.get_directories("model")[0] / _SUBDIRECTORY / model.name] = model.read_text()
    for sample in sorted(STARTER_DIR.glob("sample_*.csv")):
        if not host.find_node(sample.stem):
            text = sample.read_text()
            _add_seed(plan, host, sample.stem, text, text.splitlines()[0].split(","))


def _add_contracts(
    plan: ScaffoldPlan, host: HostProject, draft: dict[str, Rows], has_readback: bool
) -> None:
    columns = seeds.read_contract_columns()
    configured_inputs = host.get_var("inputs") or {}
    seed_names = [name for name in columns if configured_inputs.get(name, name) == name]
    missing_names = [name for name in seed_names if not host.find_node(name)]
    rows: dict[str, Rows] = {name: [] for name in columns}
    if "flow_inventory" in missing_names and (has_readback or not draft):
        rows |= read_yaml(STARTER_DIR / "contract.yml")
    for name, draft_rows in draft.items():
        if set(draft) <= set(missing_names):
            rows[name] += draft_rows
            continue
        # The draft is written outside the seed directories, so that dbt does not load it.
        path = host.directory / f"{draft_rows[0]['flow_id']}_{name}_draft.csv"
        if path.exists():
            raise InputError(f"{path}: the draft already exists. Delete it, or change --flow.")
        plan.files[path] = seeds.render_seed_csv(columns[name], draft_rows)
        plan.notes.append(f"Copy the rows of {path.name} into your {name}.")
    available_names = [
        name for name in seed_names if _ensure_contract_seed(plan, host, name, rows[name])
    ]
    if unconfigured_names := [name for name in available_names if name not in configured_inputs]:
        plan.notes.append(
            "Add this to dbt_project.yml. Without it dbt warns, and its Fusion engine does not "
            f"find the seeds.\n\nvars:\n{_render_inputs_var(unconfigured_names)}"
        )


def _ensure_contract_seed(plan: ScaffoldPlan, host: HostProject, name: str, rows: Rows) -> bool:
    """Plan the seed `name` if it is missing. Return whether the contract will be a seed."""
    columns = seeds.read_contract_columns()[name]
    existing_path = host.find_node(name)
    if existing_path and existing_path.suffix == ".csv":
        return _add_seed_properties(plan, host, existing_path, columns)
    if existing_path or host.has_source_table(name):
        plan.notes.append(
            f"The project has a table called {name}, so there is no seed of that name. To use it "
            f"or another as the contract's {name}, set the var sync_contracts_inputs."
        )
        return False
    _add_seed(plan, host, name, seeds.render_seed_csv(columns, rows), columns)
    return True


def _render_inputs_var(names: Iterable[str]) -> str:
    return "  sync_contracts_inputs:\n" + "".join(f"    {name}: {name}\n" for name in names)


def _add_seed(
    plan: ScaffoldPlan, host: HostProject, name: str, text: str, columns: list[str]
) -> None:
    path = host.get_directories("seed")[0] / _SUBDIRECTORY / f"{name}.csv"
    plan.files[path] = text
    if not host.describes_seed(name):
        plan.files[path.with_suffix(".yml")] = seeds.render_seed_properties(name, columns)


def _add_seed_properties(
    plan: ScaffoldPlan, host: HostProject, seed: Path, columns: list[str]
) -> bool:
    """Plan text column types for `seed`, by its exact headers. Return False for a non-contract."""
    with seed.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        header = [name for name in next(csv.reader(file), []) if normalize_header(name) in columns]
    if not any(normalize_header(name) == "flow_id" for name in header):
        plan.notes.append(
            f"{seed} does not start with a header that has flow_id. If it is a contract, run "
            f"`sync-contracts tidy` on it and init again. If not, set {seed.stem} to false in "
            "the var sync_contracts_inputs."
        )
        return False
    if not host.describes_seed(seed.stem):
        plan.files[seed.with_suffix(".yml")] = seeds.render_seed_properties(seed.stem, header)
    return True
