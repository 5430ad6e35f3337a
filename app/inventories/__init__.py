"""A dictionary's own senses: storing them, and seeing how well they cover the corpus."""
