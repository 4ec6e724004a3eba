"""Rules entries for players, and their search."""
