"""Rule examples as TOML: a position, some actions, and what must follow. docs/scenarios.md has the format."""
