"""What changed between two spans of years."""
