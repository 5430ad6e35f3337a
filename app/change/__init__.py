"""Novelty: what changed between two spans."""
