"""Corpora, their documents, and uploads."""
