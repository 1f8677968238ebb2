"""Readers for the formats of word list that only wl-build takes."""
