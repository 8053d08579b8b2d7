"""Renders the contracts as dbt docs pages, because dbt docs does not display seed rows."""

from sync_contracts.project.catalogue.flows import read_flows
from sync_contracts.project.catalogue.pages import render_exposures_yaml, render_overview_markdown

__all__ = ["read_flows", "render_exposures_yaml", "render_overview_markdown"]
