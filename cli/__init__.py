"""The `civbot` command."""
