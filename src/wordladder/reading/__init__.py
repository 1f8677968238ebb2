"""Bytes to lines to fields, and the wording of what is said."""
