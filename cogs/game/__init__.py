"""/game: the lobby, seats, settings and votes."""
