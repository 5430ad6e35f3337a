"""Dates for undated text."""
