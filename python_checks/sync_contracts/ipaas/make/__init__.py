"""Parses a Make blueprint into a workflow graph."""
