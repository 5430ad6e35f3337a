"""The token index: segments, packs, postings and counts."""
