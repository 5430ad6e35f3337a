"""Keeping a growing corpus's words up to date, and telling what is new in it."""
