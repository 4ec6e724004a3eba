"""Each module here lays out one kind of picture and writes its alt text."""
