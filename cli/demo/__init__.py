"""`civbot demo`: the real bot on a simulated Discord, with a chat page of its own. It knows none of the rules."""
