"""Makes the sense encoder's adapters from SemCor and WordNet. `python -m training --help` says how to run it."""
