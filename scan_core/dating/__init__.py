"""Years for undated text."""
