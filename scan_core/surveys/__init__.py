"""Surveys: screening every word of a corpus for a change of meaning."""
