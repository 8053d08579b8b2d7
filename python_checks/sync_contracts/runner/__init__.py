"""Renders the dbt package's models with Jinja2 and runs them on DuckDB, without dbt.

It implements only the part of dbt's Jinja context that the package uses. Any other name raises.
"""

from sync_contracts.runner.job import InputFile, Job, MacroCall, get_contract_files
from sync_contracts.runner.relations import get_source_relation
from sync_contracts.runner.session import run_job

__all__ = ["InputFile", "Job", "MacroCall", "get_contract_files", "get_source_relation", "run_job"]
