"""Parses an n8n workflow into a workflow graph."""
