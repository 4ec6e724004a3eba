"""This package holds the computer players. Like a person, each sees only its seat's view and choices."""
