"""The workbench. Its pages call only the public API."""
