"""Runs games that last for weeks: seats, pace, clocks, undo, votes, storage and upkeep."""
