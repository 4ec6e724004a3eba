"""Sends each game's posts to its channel."""
