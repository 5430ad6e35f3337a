"""Makes the sense encoder's graphs, adapters and heads. `python -m training --help` says how to run it."""
