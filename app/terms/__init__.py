"""Terms through time."""
