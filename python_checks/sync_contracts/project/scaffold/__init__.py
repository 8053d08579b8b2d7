"""Generates the files of `sync-contracts init`. Existing files are never replaced."""
