"""The static site: the browser app, with the engine and an index that run in the visitor's browser."""
