"""Classifiers that learn the documents' categories, with the help of their dates."""
