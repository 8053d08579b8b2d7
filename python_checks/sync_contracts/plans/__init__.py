"""The input and output files of `sync-contracts plan`."""
