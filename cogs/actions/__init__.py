"""The slash commands for turn actions."""
