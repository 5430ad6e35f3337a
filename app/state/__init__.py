"""What a process holds while it runs: its settings, the database and the caches."""
