"""The game, with no Discord in it."""
