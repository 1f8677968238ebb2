"""The index format: its schema, and writing, locating and reading it. All SQL lives here."""
