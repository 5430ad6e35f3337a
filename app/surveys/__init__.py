"""Surveys: which words of a corpus changed, between two spans or two subcorpora."""
