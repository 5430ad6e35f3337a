"""A word's entry: an editor's changes, their review after retraining, and exports."""
