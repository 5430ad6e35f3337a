"""The token index: segments, packs, postings and counts.

A search engine such as tantivy has postings but no order of tokens to read windows from, and would need its own copy of
the rules for words. The databases' own indexes differ from each other, and take a row for each word of each document.
"""
