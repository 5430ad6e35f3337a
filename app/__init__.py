"""The service around `scan_core`: HTTP, storage and jobs."""
