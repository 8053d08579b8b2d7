"""Parses n8n and Make exports into a common workflow graph and runs the IX rules on it."""
