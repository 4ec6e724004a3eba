"""Sentences from views and messages, and what people type read back into ids."""
