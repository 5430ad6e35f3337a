"""The contexts, each of which turns uses into evidence of their senses. `contract.py` says what they share."""
