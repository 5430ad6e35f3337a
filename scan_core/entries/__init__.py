"""A word as an editor works on it: edits, the identity of its senses, and the dictionary that it follows."""
