"""The `expert` computer player, which looks ahead and judges by fitted weights."""
