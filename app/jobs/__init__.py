"""Long work: its record, its queue and its workers."""
