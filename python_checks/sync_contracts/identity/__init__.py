"""The state directory and the output files of `sync-contracts identity`."""
