"""The identity review page.

No warehouse connection stays open. Each build is copied into an in-memory SQLite database
(`ReviewIndex`), the decisions file is overlaid on it, and every request queries that database.
"""
