"""Looking after a database: clearing what was left behind, pruning, and moving a corpus."""
