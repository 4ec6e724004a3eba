"""All SQL, the saved format and its migrations."""
