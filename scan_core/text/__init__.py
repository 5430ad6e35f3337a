"""From text to terms: tokens with offsets, lemmas and function words."""
