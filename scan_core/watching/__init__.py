"""What is new in a corpus that keeps growing."""
