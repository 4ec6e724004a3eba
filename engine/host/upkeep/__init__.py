"""Looking after a database: backups, moving games, check-ups and forgetting people."""
