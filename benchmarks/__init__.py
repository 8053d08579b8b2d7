"""Benchmarks. Each part in the Makefile's BENCH variable is a runnable module."""
