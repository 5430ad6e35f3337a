"""Dates for undated snippets."""
