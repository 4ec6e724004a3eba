"""A view or a message in, a picture or a sentence out."""
