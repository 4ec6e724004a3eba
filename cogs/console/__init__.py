"""The private console: its home screen and its questions."""
