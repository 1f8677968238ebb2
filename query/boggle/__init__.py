"""Boggle: boards, rules, one search, and the views, checks and boards made from it."""
